"""Word, PDF and e-mail files as reports. Every document here is generated, and its text is model-written."""

import logging
import struct
import zipfile
from email.message import EmailMessage
from io import BytesIO
from pathlib import Path

import docx
import pandas as pd
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from incicode import read_reports
from incicode.errors import InputError
from incicode.io.documents import pdf as pdf_reader
from incicode.io.documents import word as word_reader
from incicode.text.forms import read_form

NAMESPACES = nsdecls("w", "w14") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
FULL_LINE = "After landing the engineers looked over the whole of the left engine with great care, and they found no"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, content):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def report(path, **options):
    [row] = read_reports(path, **options).to_dict("records")
    return row


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts):
    return "<w:p>{}</w:p>".format("".join(part if part.startswith("<") else run(part) for part in parts))


def control(properties, content):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def table(*rows):
    def cell(content):
        return f"<w:tc>{content if content.startswith('<') else paragraph(content)}</w:tc>"

    return "<w:tbl>{}</w:tbl>".format("".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows))


def word(*blocks, name="a.docx"):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Windshear survey"
    xml = "".join(block if block.startswith("<") else paragraph(block) for block in blocks)
    document.element.body[:0] = list(parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>"))
    document.save(content := BytesIO())
    return saved(name, content.getvalue())


def pdf(*pages, name="a.pdf", font="Helvetica", **options):
    """A page is a function that draws it, or its lines, each with or without its height."""
    canvas = Canvas(content := BytesIO(), **options)
    for page in pages:
        canvas.setFont(font, 10)
        for number, line in enumerate(page(canvas) or [] if callable(page) else page):
            text, height = line if isinstance(line, tuple) else (line, 700 - 12 * number)
            canvas.drawString(72, height, text)
        canvas.showPage()
    canvas.save()
    return saved(name, content.getvalue())


def scanned(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (20, 20))), 0, 0, 595, 842)
    return [("Scanned with a phone", 20)]


def message(body, subject="", attachments=(), **options):
    mail = EmailMessage()
    mail["From"], mail["Subject"], mail["Date"] = "ann@example.com", subject, "Thu, 06 Mar 2025 23:30:00 -0800"
    mail.set_content(body, **options)
    for path in attachments:
        mail.add_attachment(path.read_bytes(), maintype="application", subtype="octet-stream", filename=path.name)
    return mail


def eml(*arguments, name="a.eml", **options):
    return saved(name, message(*arguments, **options).as_bytes())


def ole(stream):
    """The smallest compound file with one empty stream: a header, a table of sectors and a directory."""
    free, end = 0xFFFFFFFF, 0xFFFFFFFE

    def entry(name, kind, child):
        fields = (name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, child, end, 0)
        return struct.pack("<64sHBB3I36xIQ", *fields)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10I", 0, 1, 1, 0, 4096, end, 0, end, 0, 0)
    sectors = struct.pack("<2I", 0xFFFFFFFD, end)
    directory = entry("Root Entry", 5, 1) + entry(stream, 2, free)
    return header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff") + directory.ljust(512, b"\0")


def zipped(name, content):
    with zipfile.ZipFile(stream := BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return stream.getvalue()


def test_a_word_form_gives_its_text_its_fields_its_number_and_its_date():
    form = table(
        ["Report No.", "ASR-17", "Date of event:", "5 March 2025"],
        ["Damage", "☐ None ☒ Minor", "Bird species", ""],
        ["Narrative", paragraph("We hit a gull.") + paragraph("The tower said: return to the field at once, please.")],
    )
    row = report(word("Air safety report", form))
    assert row.pop("text").splitlines() == [
        "Air safety report",
        "Report No.: ASR-17",
        "Date of event: 5 March 2025",
        "Damage: ☐ None ☑ Minor",
        "Narrative: We hit a gull.",
        "The tower said: return to the field at once, please.",
    ]
    fields = {"Report No.": "ASR-17", "Date of event": "5 March 2025", "Damage": "Minor"}
    assert row == {"id": "ASR-17", "date": pd.Timestamp("2025-03-05")} | fields


def test_fields_may_share_a_line_and_a_time_is_no_date():
    row = report(
        word("Document No: SMS-01", "发生时间：14:30 航班号：CA1234", "填报日期：2025年3月5日    机  型：A320")
    )
    assert [row["id"], row["航班号"], row["机型"], row["date"]] == ["a", "CA1234", "A320", pd.Timestamp("2025-03-05")]


def test_word_is_read_as_it_shows_with_changes_accepted():
    box = f"<w:txbxContent>{paragraph('In a box.')}</w:txbxContent>"
    anchor = f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>"
    path = word(
        paragraph(
            "There was ",
            anchor,
            "<w:del><w:r><w:delText>a</w:delText></w:r></w:del>",
            f"<w:ins>{run('no')}</w:ins>",
            " fire.",
        ),
        control("", paragraph("In a control.")),
        control("<w:showingPlcHdr/>", paragraph("Describe the bird strike.")),
        paragraph("<w:r><w:rPr><w:vanish/></w:rPr><w:t>Hidden.</w:t></w:r>"),
        table([table(["Phase", "Climb"])]),
        table(
            ['<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>' + paragraph("Crew"), "Captain", "Ann"],
            ["<w:tcPr><w:vMerge/></w:tcPr><w:p/>", "Purser", "Bo"],
            ['<w:tcPr><w:gridSpan w:val="3"/></w:tcPr>' + paragraph("Once.")],
        ),
    )
    expected = "There was no fire.|In a box.|In a control.|Phase: Climb|Crew|Captain: Ann|Purser: Bo|Once."
    assert report(path)["text"].splitlines() == expected.split("|")


@pytest.mark.parametrize(
    ("kind", "empty", "ticked"),
    [
        (control('<w14:checkbox><w14:checked w14:val="{}"/></w14:checkbox>', run("?")), "0", "1"),
        (
            '<w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val="0"/>{}</w:checkBox></w:ffData></w:fldChar></w:r>',
            "",
            "<w:checked/>",
        ),
        ('<w:r><w:sym w:font="Wingdings" w:char="{}"/></w:r>', "F0A8", "F0FE"),
        ('<w:r><w:sym w:font="Wingdings 2" w:char="{}"/></w:r>', "00A3", "0052"),
        ('<w:r><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>{}</w:t></w:r>', "o", "þ"),
        ("{}", "☐", r"<w:r><w:instrText>eq \o\ac(□,√)</w:instrText></w:r>"),
        ("{}", "☐", "☒"),
    ],
    ids=["control", "legacy", "Wingdings", "Wingdings 2", "font", "overlaid", "typed"],
)
def test_every_kind_of_tick_box(kind, empty, ticked):
    path = word(paragraph(kind.format(empty), " Bird strike ", kind.format(ticked), " Lightning"))
    assert report(path)["text"] == "☐ Bird strike ☑ Lightning"


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (["☐|Bird strike|☒|Hail"], "☐ Bird strike ☑ Hail"),
        (["Bird strike|□|Hail|☒"], "☐ Bird strike ☑ Hail"),
        (["Type|☐|Bird strike|☒|Hail"], "Type: ☐ Bird strike ☑ Hail"),
        (["Flight|CA12", "Bird strike|☐", "Hail|☒"], "Flight: CA12\n☐ Bird strike\n☑ Hail"),
        (["|Bird strike", "X|Hail"], "☐ Bird strike\n☑ Hail"),
        (["|Yes|No", "Bird strike|☐|☒", "Hail|☒|☐"], "Bird strike: ☐ Yes ☑ No\nHail: ☑ Yes ☐ No"),
        (["项目|是|否", "鸟击||√", "雷击|√|"], "项目\n鸟击: ☐ 是 ☑ 否\n雷击: ☑ 是 ☐ 否"),
        (["Part|Struck|Damaged", "Nose|☒|☐"], "Part\nNose: ☑ Struck ☐ Damaged"),
        (["Bird strike|Hail", "☐|☒"], "☐ Bird strike ☑ Hail"),
        (["|Yes|No", "Hail|X|", "Bird strike||"], "Hail: ☑ Yes ☐ No\nBird strike: ☐ Yes ☐ No"),
        (["Hail|Yes|Fire|No", "Ice|No|Fog|Yes"], "Hail: Yes\nFire: No\nIce: No\nFog: Yes"),
        (["Phase|Climb", "We saw ice.|", "Bird strike|"], "Phase: Climb\nWe saw ice."),
        (["Date|Flight|Phase", "2025-03-05|CA12|Climb"], "Date: 2025-03-05\nFlight: CA12\nPhase: Climb"),
    ],
)
def test_a_box_or_a_value_finds_its_words_in_another_cell(rows, text):
    found = report(word(table(*(row.split("|") for row in rows))))["text"]
    assert found == text
    assert "☐ Bird" not in text or "Bird" not in read_form(found)


def test_a_question_keeps_its_answer_and_goes_if_it_has_none():
    prompt = paragraph("Bird strike: ", control("<w:showingPlcHdr/>", run("Click here.")))
    path = word(prompt, "Fire: ______", "Windshear", "☐ Yes ☐ No", "Narrative:", "Ice.")
    assert report(path)["text"] == "Windshear: ☐ Yes ☐ No\nNarrative:\nIce."


def test_a_table_of_reports_is_read_like_a_sheet_but_a_timeline_is_not():
    merged = '<w:tcPr><w:vMerge w:val="{}"/></w:tcPr>'
    rows = [["序号", "日期", "事件经过"], ["1", merged.format("restart") + paragraph("2025-03-05"), "鸟击。"]]
    rows.append(["2", merged.format("continue") + "<w:p/>", "复飞。"])
    reports = read_reports(word("三月事件汇总", table(*rows)))
    assert reports.text.tolist() == ["鸟击。", "复飞。"]
    assert reports.date.tolist() == [pd.Timestamp("2025-03-05")] * 2
    assert "复飞" in report(word("机组在进近中遭遇风切变。" * 20, table(*rows)))["text"]
    assert len(read_reports(word(table(["Narrative", "Ice"], ["Phase", "Climb"], ["Damage", "None"])))) == 1


def test_a_pdf_loses_its_margins_and_its_line_breaks():
    def page(number, *lines):
        return [("Acme bird strike survey 2025", 800), *lines, (f"Form 7  Page {number} of 2", 30)]

    first = page(
        1, "Flight: CA12", FULL_LINE.replace("no", "turbu-"), "lence. We flew a go-", "around.", (FULL_LINE, 70)
    )
    assert report(pdf(first, page(2, "Fire damage.", "We went home.")))["text"].splitlines() == [
        "Flight: CA12",
        FULL_LINE.replace("no", "turbulence. We flew a go-around."),
        f"{FULL_LINE} Fire damage.",
        "We went home.",
    ]


@pytest.mark.parametrize(("last", "is_kept"), [("- 1 -", False), ("1", False), ("Page 1", False), ("1 injured", True)])
def test_a_lone_page_loses_only_its_number(last, is_kept):
    assert report(pdf(["We hit a gull.", (last, 30)]))["text"].endswith(last) == is_kept


def test_chinese_lines_are_joined_without_a_space():
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    lines = ["落地后机务对发动机作了检查，" * 3 + "结果未发", "现鸟击痕迹。", ("第 1 页 共 1 页", 30)]
    assert report(pdf(lines, font="STSong-Light"))["text"] == lines[0] + lines[1]


def test_a_second_column_follows_the_first():
    def page(canvas):
        for left, side in [(72, "left"), (310, "right")]:
            for number in range(5):
                canvas.drawString(left, 700 - 12 * number, f"and this is a line of the column on the {side}")

    text = report(pdf(page))["text"]
    assert text.rindex("left") < text.index("right")


def test_a_ruled_pdf_form_reads_as_in_word():
    rows = [["Date", "2025-03-05"], ["Narrative", Paragraph(f"{FULL_LINE} fire.")]]
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    SimpleDocTemplate("a.pdf").build([Table(rows, [80, 200], style=style)])
    assert report("a.pdf")["text"] == f"Date: 2025-03-05\nNarrative: {FULL_LINE} fire."


def test_a_pdf_forms_fields_and_drawn_boxes_are_read():
    def page(canvas):
        canvas.acroForm.textfield(value="CA12", x=105, y=696, width=80, height=14)
        canvas.acroForm.checkbox(checked=False, x=58, y=658, size=10)
        canvas.acroForm.checkbox(checked=True, x=58, y=638, size=10)
        canvas.rect(58, 618, 10, 10)
        canvas.rect(58, 598, 10, 10)
        canvas.line(59, 599, 67, 607)
        return ["Flight: ________", ("Bird strike", 660), ("Hail", 640), ("Fire", 620), ("Ice", 600)]

    assert report(pdf(page))["text"] == "Flight: CA12\n☐ Bird strike\n☑ Hail\n☐ Fire\n☑ Ice"


def test_a_pdf_form_needs_no_rules():
    rows = [["Date", "2025-03-05", ""], ["", "Yes", "No"], ["Hail", "[x]", "[ ]"], ["Bird strike: ______", "", ""]]
    SimpleDocTemplate("a.pdf").build([Table(rows, 120)])
    assert report("a.pdf")["text"] == "Date: 2025-03-05\nHail: ☑ Yes ☐ No"


def test_a_header_that_the_file_marks_is_left_out_and_a_body_that_repeats_is_not():
    def page(canvas):
        canvas.addLiteral("/Artifact BMC")
        canvas.drawString(72, 800, "Windshear survey")
        canvas.addLiteral("EMC")
        return ["Ice."]

    assert report(pdf(page))["text"] == "Ice."
    pages = [[("Ice.", 760), (last, 748)] for last in ("Hail.", "Fog.")]
    assert report(pdf(*pages))["text"] == "Ice.\nHail.\nIce.\nFog."


def test_scanned_pages_are_named(caplog):
    assert report(pdf(["We hit a gull."], scanned))["text"].startswith("We hit a gull.")
    assert "scans or pictures, and are not read: 2." in caplog.text


OUTLOOK = "From: Safety\nSent: Wednesday, March 5, 2025\nTo: Ann\nSubject: Gull\n\n"


@pytest.mark.parametrize(
    "rest",
    [
        "On Wed, 5 Mar 2025, Safety <s@example.com>\nwrote:\n\n> A fire?",
        f"________________\n{OUTLOOK}A fire?",
        "-----Original Message-----\nA fire?",
        '在 2025-03-05 10:00:00，"安监" <s@example.com> 写道：\n起火了吗？',
        "发件人：安监\n发送时间：2025年3月5日\n主题：鸟击\n起火了吗？",
        "------------------ 原始邮件 ------------------\n起火了吗？",
        "-- \nAnn Lee\nBird Strike Committee\n+1 555 010 0100",
        "-- \nAnn Lee\nSafety is everyone's business.",
        "Best regards,\n\nAnn Lee\nHead of Safety, Acme Ltd.\nTel: 555 0100",
        "Sent from my iPhone",
        "此致\n敬礼！\n张三\n某航空公司飞行部\n2025年3月6日\n发自我的iPhone",
        "Thanks,\nAnn\n\nThis e-mail is only for the intended\nrecipient. If you are not, delete it.",
    ],
)
def test_quotes_and_signatures_are_left_out(rest):
    row = report(eml(f"We hit a gull.\n\n{rest}", "RE: 回复：Gull"))
    assert row == {"id": "a", "text": "Gull\nWe hit a gull.", "date": pd.Timestamp("2025-03-06")}


@pytest.mark.parametrize(
    "kept",
    [
        "Thanks to the FO we went around",
        "From: KJFK To: KBOS\nWe hit a gull.",
        "From: KJFK\nTo: KBOS\nDate: 2025-03-05\nWe hit a gull.",
        "From: ann@example.com\nDate: 2025-03-05\nSubject: Gull\nWe hit a gull.",
        "-- then the engine quit",
        "On 5 March the captain wrote:\nWe hit a gull.",
        ">30 degrees of bank",
        "This message was not heard, and I was not the intended recipient of the next.",
        "Sent from my station to the ramp, the tug hit the wing.",
    ],
)
def test_narrative_that_looks_like_them_stays(kept):
    assert report(eml(f"We took off.\n{kept}\n"))["text"] == f"We took off.\n{kept}"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("On 5 March, Bo wrote:\n> A fire?\nNone.\n> Ice?\nA little.", "None.\nA little."),
        ("We took off.\n--\nENGINE FIRE\nIt was put out.", "We took off.\nENGINE FIRE\nIt was put out."),
        ("We took off.\nRegards,\nAnn\nP.S. We hit a gull.", "We took off.\nP.S. We hit a gull."),
        ("起飞正常。\n谢谢\n发动机火警", "起飞正常。\n发动机火警"),
        ("Begin forwarded message:\n\n> From: a@example.com\n> Subject: Gull\n> To: Bo\n>\n> We hit it.", "We hit it."),
        (f"Please log.\n{OUTLOOK}{FULL_LINE * 3}", f"Please log.\n{FULL_LINE * 3}"),
        (f"See below.\n{OUTLOOK}We hit it.", "See below.\nWe hit it."),
    ],
)
def test_what_follows_a_quote_or_a_signature_stays(body, text):
    assert report(eml(body))["text"] == text


def test_a_forwarded_message_is_the_report():
    path = eml(f"Please log this.\nRegards,\nBo\n\n{OUTLOOK}We hit a gull.\nThanks,\nAnn", "转发：Gull")
    assert report(path)["text"] == "Gull\nPlease log this.\nWe hit a gull."
    outer = message("", "Fwd: Gull")
    outer.add_attachment(message("We hit a gull.", "Gull"))
    assert report(saved("no suffix", outer.as_bytes()))["text"] == "Gull\nWe hit a gull."


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
def test_gb2312_may_be_gbk(encoding):
    content = message("机长王喆报告鸟击。", charset="gbk", cte=encoding).as_bytes().replace(b"gbk", b"gb2312")
    content = content.replace(b"Subject:", b"Subject: " + "鸟击报告".encode("gbk"))
    assert report(saved("a.eml", content))["text"] == "鸟击报告\n机长王喆报告鸟击。"


def test_html_mail():
    html = (
        "<style>p {color: red}</style><table><tr><td>Date<td>2025-03-01</table><p>We hit\na <b>gull</b>&nbsp;twice.</p>"
        '<blockquote>Mayday.</blockquote>On 5 March, Bo wrote:<blockquote type="cite">A fire?</blockquote>None.'
    )
    row = report(eml(html, subtype="html"))
    assert row["text"] == "Date: 2025-03-01\nWe hit a gull twice.\nMayday.\nNone."
    assert row["date"] == pd.Timestamp("2025-03-01")


def test_attachments_are_part_of_the_report_or_else_are_named(caplog):
    files = [
        word("Report No: 17"),
        pdf(["Ice."]),
        saved("a.txt", "Hail."),
        pdf(scanned, name="b.pdf"),
        saved("c.csv", "a"),
    ]
    row = report(eml("Attached.", attachments=files))
    assert [row["id"], row["text"]] == ["17", "Attached.\nReport No: 17\nIce.\nHail."]
    scan, sheet = caplog.messages
    assert "attachment b.pdf is a scan" in scan
    assert "attachment c.csv" in sheet


def test_a_mail_with_two_numbered_reports_is_refused():
    files = [word("Report No: 17", name="one.docx"), word("Report No: 18", name="two.docx")]
    with pytest.raises(InputError, match="several reports attached"):
        report(eml("Attached.", attachments=files))


def test_a_folder_reads_every_document_and_names_what_it_cannot(caplog):
    word("Date: 05/03/2025", name="in/a.docx")
    pdf(["Date: 13/03/2025"], name="in/a.pdf")
    saved("in/b.txt", "Ice.")
    word(table(["ID", "Narrative"], ["r1", "Hail."], ["r2", "Fog."]), name="in/list.docx")
    pdf(scanned, name="in/scan.pdf")
    saved("in/old.doc", ole("WordDocument"))
    saved("in/~$a.docx", "locked")
    reports = read_reports("in")
    assert reports.id.tolist() == ["a.docx", "a.pdf", "b", "r1", "r2"]
    assert reports.date[0] == pd.Timestamp("2025-03-05")
    old, scan = (record.message for record in caplog.records if record.levelno == logging.WARNING)
    assert "old.doc is an old Word" in old
    assert "scan.pdf is a scan" in scan


def test_single_files_are_summed_up_like_a_folder(caplog):
    files = [saved("~$a.docx", "locked")] + [
        pdf([f"Date: {day}/03/2025"], name=f"{day}.pdf") for day in ("05", "13", "14")
    ]
    files += [saved(f"{name}.txt", "起飞时遭遇鸟击，机组中断起飞。".encode("gbk")) for name in "abc"]
    with caplog.at_level(logging.INFO):
        assert read_reports(files).date.dt.month.tolist()[:3] == [3, 3, 3]
    assert len(caplog.messages) == 2


def test_named_columns_may_be_a_tables_or_a_forms(caplog):
    form, sheet = word("Flight: CA12", "Ice."), saved("b.csv", "Flight,Story,Day\nMU5,Hail.,2025-03-05\n")
    reports = read_reports([form, sheet], text="Story", id="flight", date="Day")
    assert reports[["id", "text"]].to_numpy().tolist() == [["CA12", "Flight: CA12\nIce."], ["MU5", "Hail."]]
    assert not caplog.messages
    with pytest.raises(InputError, match="no column 'Day'"):
        read_reports(form, date="Day")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf(scanned), "is a scan.*OCR"),
        (lambda: pdf(["Ice."], encrypt="secret"), "password"),
        (lambda: saved("a.docx", ole("EncryptedPackage")), "password"),
        (lambda: saved("a.pdf", pdf(["Ice."]).read_bytes()[:300]), "damaged"),
        (lambda: saved("a.docx", word("Ice.").read_bytes()[:300]), "damaged"),
        (lambda: saved("a.docx", zipped("word/document.xml", "<")), "damaged"),
        (lambda: saved("a.eml", "No headers at all"), "damaged"),
        (lambda: saved("a.docx", ""), "is empty"),
        (lambda: saved("a.docx", ole("WordDocument")), r"old Word.*save it as \.docx"),
        (lambda: saved("a.msg", ole("__properties_version1.0")), r"Outlook.*\.eml"),
        (lambda: saved("a.doc", r"{\rtf1 Ice.}"), "Rich Text"),
        (lambda: saved("a.odt", zipped("mimetype", "application/vnd.oasis.opendocument.text")), "OpenDocument"),
    ],
)
def test_what_cannot_be_read_gets_one_line(make, cause, capsys):
    path = make()
    with pytest.raises(InputError, match=f"^{path} [^\n]*{cause}[^\n]*$"):
        read_reports(path)
    assert not capsys.readouterr().err


def test_limits(monkeypatch, caplog):
    monkeypatch.setattr(pdf_reader, "MAX_PAGES", 1)
    monkeypatch.setattr(word_reader, "MAX_XML", 1000)
    for path in (pdf(["Ice."], ["Hail."]), word("Ice.")):
        with pytest.raises(InputError, match="more than 1"):
            read_reports(path)
    mail = message("Ice.")
    for _ in range(11):
        mail, inner = message("Hail."), mail
        mail.add_attachment(inner)
    assert "Ice." not in report(saved("a.eml", mail.as_bytes()))["text"]
    assert "attachments deep" in caplog.text
