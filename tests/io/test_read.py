import gzip
import json
import logging

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode import read_reports
from incicode.errors import InputError
from incicode.files import detect_encoding
from incicode.io import textfiles
from incicode.io.read import as_reports, open_reports
from incicode.io.table import expand_paths, open_tables, read_table
from incicode.io.write import FORMATS, write_coded


@pytest.fixture
def file(tmp_path):
    def write(content, name="reports.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_standard_columns_come_first_and_values_stay_as_written(file, caplog):
    path = file(
        "Injury,Analysis,Report No.,Title,Event Date,Narrative\nNone,Gust.,00123,Hard landing,202201,Bounced.\n"
    )
    with caplog.at_level(logging.INFO):
        reports = read_reports(path)
    assert reports.to_dict("records") == [
        {"id": "00123", "text": "Hard landing\n\nBounced.\n\nGust.", "date": pd.Timestamp("2022-01-01")}
        | {"Injury": "None", "Analysis": "Gust.", "Report No.": "00123", "Title": "Hard landing"}
        | {"Event Date": "202201", "Narrative": "Bounced."}
    ]
    assert list(reports.columns[:4]) == ["id", "text", "date", "Injury"]
    assert reports.attrs["text_columns"] == ["Title", "Narrative", "Analysis"]
    assert "text from 'Title' + 'Narrative' + 'Analysis', id from 'Report No.', date from 'Event Date'" in caplog.text


@pytest.mark.parametrize(
    "header",
    [
        "编号,日期,事件经过",
        "報告編號,發生日期,事件經過",
        "序 号,发生时间（北京时）,*事件描述",
        "事件编号 Event ID,日期/Date,事件描述 Description",
        " INCIDENT_ID ,occurrenceDate,What happened?",
        "ＩＤ,Date (UTC),Brief Description of Hazard",
        "ACN,Time_Date,Report 1_Narrative",
        "不安全事件编号,发生日期及时间,故障情况及处理",
        "通報單號,事件發生日,事件簡介",
        "Report #,Date/Time of Event,Narrative #1",
        "Safety Report Ref No.,Date Submitted,Pilot's Report",
    ],
)
def test_usual_names_are_found(file, header):
    reports = read_reports(file(f"{header}\nA1,2024-03-05,The gear stuck.\n"))
    assert reports.iloc[0, :3].tolist() == ["A1", "The gear stuck.", pd.Timestamp("2024-03-05")]


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("Narrative,Callback,Narrative,Synopsis\none,no,two,a longer synopsis", "one\n\ntwo"),
        ("Description,Details\nPump,The pump seized in the climb.", "The pump seized in the climb."),
        ("Narrative,Event Description\n,The pump seized.", "The pump seized."),
        ("ProbableCause,Findings\nIce.,Environmental issues - Weather", "Ice."),
        ("经过,直接原因,间接原因\n甲,乙,丙", "甲\n\n乙\n\n丙"),
        ("title,narrative,analysis\n,only this, ", "only this"),
    ],
)
def test_which_columns_make_the_text(file, content, text):
    assert read_reports(file(content)).text.tolist() == [text]


@pytest.mark.parametrize("header", ["ref,tale", "title,tale", "remarks,tale"])
def test_an_unclear_text_column_is_asked_for(file, header):
    path = file(f"{header}\nA1,The gear stuck on final.\n")
    with pytest.raises(InputError, match=r"`text=`\. The columns are '\w+', 'tale'"):
        read_reports(path)
    assert read_reports(path, text=" TALE").text[0] == "The gear stuck on final."


def test_named_columns_overrule_and_the_displaced_are_kept(file):
    path = file("id,text,date,key,b,a,seen\n1,old,never,k,B,A,2024-03-05\n")
    reports = read_reports(path, text=["a", "b"], id="Key", date="seen")
    assert reports.iloc[0, :3].tolist() == ["k", "A\n\nB", pd.Timestamp("2024-03-05")]
    assert reports[["id_original", "text_original", "date_original"]].iloc[0].tolist() == ["1", "old", "never"]
    with pytest.raises(InputError, match="no column 'c'; its columns are 'id', 'text'"):
        read_reports(path, text="c")


def test_no_report_is_dropped(file, caplog):
    reports = read_reports(file("id,text,date\n7,a,2024-03-05\n7,,\n,b,last spring\n"))
    assert reports.id.tolist() == ["7", "7", "#3"]
    assert reports.text.tolist() == ["a", "", "b"]
    assert reports.date.isna().tolist() == [False, True, True]
    assert reports.date_original[2] == "last spring"
    assert "row 4: 'last spring' is not a date" in caplog.text
    assert "no text, all kept: 1" in caplog.text
    assert "more than once, all kept: 1, such as '7'" in caplog.text


@pytest.mark.parametrize(
    "row",
    [
        "合 计,2,",
        ",總計：2起,",
        "Total,,2 reports",
        "填表人：张三,,审核人：李四",
        "注：数据截至三月,,",
        "Prepared by: QA,,",
        "Prepared by:,,J. Smith",
        "Prepared by: QA,Safety office,",
        "Checked by: QA,,Date: 5 May 2024",
        "制表：张三,,2024-04-01",
        "合计,,共4起",
        "Source: the safety database,,",
    ],
)
def test_totals_and_footnotes_are_left_out_and_named(file, caplog, row):
    reports = read_reports(file(f"Ref,Fleet,Narrative\n1,A320,Ice.\n{row}\n"))
    assert reports.id.tolist() == ["1"]
    assert caplog.text.count("row 3: left out") == 1


@pytest.mark.parametrize(
    "row",
    [
        *("Total,A320,Burnt out.", ",,Note: ice.", ",,Total", "Note: new,," + "Ice. " * 9),
        *("Source: ATC,,Runway incursion by a van.", "Source: ramp,,Bird strike", "Note:,,Ice", "Source: ATC,A320,"),
        *(
            "备注：机务补报,,左发滑油压力低，关车返航。",
            "说明：夜航,,鸟击",
            "填报人：张三,,复飞",
            "审核人：,,机组复飞。",
        ),
        *("Reviewed by: QA,,Bird strike", "Total,,2 injured", "Total,,A320 fire", "合计,,2人受伤"),
    ],
)
def test_a_report_that_begins_like_a_footnote_stays(file, row):
    assert len(read_reports(file(f"Damage,Fleet,Narrative\nNone,A320,Ice.\n{row}\n"))) == 2


def test_a_form_above_the_header_is_passed_over(file):
    path = file(
        "登记表\n单位：,某公司,日期：,2024-04-01\n编号：,R1,时间：,九点\n项,何时,事件经过,航班\n1,三月,复飞,x\n"
    )
    assert read_reports(path).text.tolist() == ["复飞"]


def test_row_numbers_that_start_again_are_not_repeated_ids(file):
    may, june = (file("序号,经过\n1,复飞\n", name) for name in ("may.csv", "june.csv"))
    assert read_reports(may).id.tolist() == ["1"]
    assert read_reports([may, june]).id.tolist() == ["may.csv#1", "june.csv#1"]


def test_what_a_folder_holds_besides_text_files_is_named(file, tmp_path, caplog):
    file("Exported in May.", "readme.txt")
    file("id,text\n1,Ice.\n")
    assert len(read_reports(tmp_path)) == 1
    assert "Others left out: 1, such as 'reports.csv'" in caplog.text


def test_a_frames_index_may_be_its_id_and_a_lone_column_is_its_text():
    frame = pd.DataFrame({0: ["Ice."]}, index=pd.Index([1001], name="ACN"))
    assert as_reports(frame).iloc[0, :2].tolist() == ["1001", "Ice."]


def test_the_last_row_settles_the_dates_of_the_first_chunk(file, caplog):
    rows = "text,date\na,01/02/2024\nb,03/02/2024\n"
    assert next(open_reports(file(rows + "c,13/02/2024\n")).chunks(1)).date[0] == pd.Timestamp("2024-02-01")
    assert not caplog.text
    assert read_reports(file(rows)).date.isna().all()
    assert "row 2: '01/02/2024' could mean more than one day" in caplog.text


def test_chunks_of_unlike_files_are_alike(file):
    paths = [
        file("Narrative,Site\na,X\nb,Y\n"),
        file(jsonl({"id": 5, "text": "c"}, {"id": 5, "text": "d", "causes": ["H1"], "crew": 2}), "more.jsonl"),
    ]
    reports = open_reports(paths)
    chunks = list(reports.chunks(1))
    assert len(reports) == len(chunks) == 4
    assert reports.repeated_ids == {"5"}
    dtypes = {name: pd.Series([], dtype=dtype).dtype for name, dtype in reports.dtypes.items()}
    assert all(chunk.dtypes.to_dict() == dtypes for chunk in chunks)
    whole = read_reports(paths)
    pd.testing.assert_frame_equal(pd.concat(chunks), whole)
    assert whole.id.tolist() == ["reports.csv#1", "reports.csv#2", "5", "5"]
    assert whole.causes.tolist() == [None, None, None, ["H1"]]
    assert whole.crew[3] == 2


def test_only_a_lone_small_file_is_kept_in_memory(file, monkeypatch):
    path = file("id,text,\n1,Ice.,\n2,Fog.\n")
    packed = file(gzip.compress(b"id,text\n" + b"1,Ice.\n" * 200), "a.csv.gz")
    monkeypatch.setattr(textfiles, "MAX_CACHED_BYTES", 200)
    cached, streamed = open_reports(path), [open_reports([path, path]), open_reports(packed)]
    pd.testing.assert_frame_equal(cached.frame(), streamed[0].frame().head(2))
    path.unlink()
    packed.unlink()
    assert cached.frame().text.tolist() == ["Ice.", "Fog."]
    for reports in streamed:
        with pytest.raises(FileNotFoundError):
            reports.frame()


def test_reprs_are_short(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "abcde":
        file("id,text\n1," + "Ice. " * 99, f"{name}.csv")
    assert repr(open_reports("*.csv")) == "<Reports: 5 rows, 3 columns, from a.csv; b.csv; c.csv; 2 more>"
    assert repr(open_tables("a.csv")) == "[<Table a.csv: 2 columns>]"


def test_a_frames_cells_are_read_whatever_their_dtypes():
    big = 2**60 + 1
    dates = pd.to_datetime(["2024-03-05", None])
    frame = pd.DataFrame({"Ref": pd.array([big, None]), "Date": dates, "Narrative": pd.Categorical(["Ice.", None])})
    reports = as_reports(frame.assign(Cost=0.5))
    assert reports[["id", "text"]].to_numpy().tolist() == [[str(big), "Ice."], ["#2", ""]]
    assert reports.date.tolist() == dates.tolist()
    assert as_reports(pd.DataFrame({"Ref": [big], "text": [0.5]})).id.item() == str(big)


@pytest.mark.parametrize("name", ["again.csv", "again.jsonl", "again.parquet", "again.xlsx"])
def test_reading_again_does_not_join_again(file, tmp_path, name):
    reports = read_reports(file("ref,title,text,date\n007,Smoke,In the galley.,2024年3月5日\n"))
    path = tmp_path / name
    if path.suffix == ".jsonl":
        reports.to_json(path, orient="records", lines=True, date_format="iso")
    else:
        getattr(reports, {".csv": "to_csv", ".parquet": "to_parquet", ".xlsx": "to_excel"}[path.suffix])(
            path, index=False
        )
    pd.testing.assert_frame_equal(read_reports(path).iloc[:, :3], reports.iloc[:, :3])


def test_a_frame_keeps_its_index_and_types():
    frame = pd.DataFrame(
        {"title": ["a", None], "text": ["b", "c"], "date": [202403, 202404], "n": [1, 2]}, index=[9, 9]
    )
    reports = as_reports(frame)
    assert reports.text.tolist() == ["a\n\nb", "c"]
    assert reports.date.dt.month.tolist() == [3, 4]
    pd.testing.assert_series_equal(reports.n, frame.n)
    pd.testing.assert_frame_equal(as_reports(reports), reports)
    assert as_reports(pd.DataFrame({"text": ["a\ud800"]}, dtype=object)).text[0] == "a\ufffd"


@pytest.mark.parametrize(
    "document",
    [
        [{"id": "1", "text": "a"}, {"id": "2", "text": "b"}],
        {"title": "Export", "count": 2, "results": [{"id": 1, "text": "a"}, {"id": 2, "text": "b"}]},
        {"id": ["1", "2"], "text": ["a", "b"]},
        {"id": {"0": 1, "1": 2}, "text": {"0": "a", "1": "b"}},
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_shapes_of_json(file, document, indent):
    reports = read_reports(file(json.dumps(document, indent=indent), "reports.json"))
    assert reports[["id", "text"]].to_numpy().tolist() == [["1", "a"], ["2", "b"]]


def test_one_json_report_is_not_mistaken_for_its_findings(file):
    reports = read_reports(file(jsonl({"text": "a\ud800", "findings": [{"code": "H1"}]}), "one.jsonl"))
    assert reports.text.tolist() == ["a\ufffd"]
    assert reports.findings[0] == [{"code": "H1"}]


def test_parquet_lists_stay_lists(tmp_path):
    pd.DataFrame({"text": ["a", None], "causes": [["H1"], []]}).to_parquet(tmp_path / "a.parquet")
    reports = read_reports(tmp_path / "a.parquet")
    assert reports[["text", "causes"]].to_numpy().tolist() == [["a", ["H1"]], ["", []]]


@pytest.mark.parametrize(("name", "content"), [("a.csv.gz", "id,text\n1,a\n"), ("a.jsonl.gz", jsonl({"text": "a"}))])
def test_gzip(file, name, content):
    assert read_reports(file(gzip.compress(content.encode()), name)).text.tolist() == ["a"]


def test_text_files_are_one_report_each(file, tmp_path):
    file("起飞时遭遇鸟击，机组中断起飞。\r\n无人受伤。\r\n".encode("gb18030"), "r10.TXT")
    prose = file("Description\nThe gear stuck, twice.", "r2.txt")
    file("", "sub/empty.txt")
    file(b"\0\5", "._r2.txt")
    reports = read_reports(tmp_path)
    assert reports.id.tolist() == ["r2", "r10", "sub/empty"]
    assert reports.text.tolist() == [prose.read_text(), "起飞时遭遇鸟击，机组中断起飞。\n无人受伤。", ""]
    assert read_reports(prose).text.tolist() == [prose.read_text()]
    assert read_reports(file("id\ttext\n1\ta\n2\tb".encode("utf-16"), "table.txt")).text.tolist() == ["a", "b"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.json", "[]", "is empty"),
        ("a.csv", "id,text\n", "has a header but no reports"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": \n', "line 3: not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n[1]\n', "line 2: expected a report"),
        ("a.jsonl", '{"text": "a", "text": "b"}', "the key 'text' twice"),
        ("a.json", '{"text": ["a", "b"], "id": [1]}', "holds no list of reports"),
        ("a.json", '{"old": [{"text": "a"}], "new": [{"text": "b"}]}', "several lists, 'old', 'new'"),
        ("a.json", "[" * 100_000, "nested more than 50"),
        ("a.json", '{"text": "a", "b": ' + "[" * 60 + "]" * 60 + "}", "nested more than 50"),
        ("a.xls", "<html><table><tr><td>text", "is a web page"),
        ("a.xlsx", b"PK\x03\x04 cut short", "damaged or not a workbook"),
        ("a.parquet", b"PAR1 cut short", "damaged or not Parquet"),
        ("a.csv.gz", gzip.compress(b"id,text\n1,a\n", mtime=0)[:-9], "damaged or cut short"),
        ("a.csv", "text" + ",x" * 2500 + "\na", "more than 2,000 columns"),
    ],
    ids=lambda value: f"{value!s:.20}",
)
def test_a_bad_file_gets_one_line_that_names_it(file, name, content, message):
    with pytest.raises(InputError, match=message) as raised:
        read_reports(file(content, name))
    assert name in str(raised.value)
    assert "\n" not in str(raised.value)


def test_patterns_are_expanded_unless_a_file_has_that_name(file, tmp_path):
    b, a = (file(f"text\n{name}\n", f"in [2024]/{name}.csv") for name in "ba")
    file("locked", "in [2024]/~$a.csv")
    assert expand_paths(a.parent / "*.csv") == [a, b]
    assert read_reports([str(b), str(a.parent / "?.csv")]).text.tolist() == ["b", "a", "b"]
    literal, _ = file("text\nx\n", "r[1].csv"), file("text\ny\n", "r1.csv")
    assert expand_paths(str(literal)) == [literal]
    with pytest.raises(InputError, match=r"\*\.tsv: no such file, and no file matches"):
        read_reports(tmp_path / "*.tsv")


@pytest.mark.parametrize("read", [read_reports, read_table])
@pytest.mark.parametrize(("word", "encoding"), [("鸟击", "gb18030"), ("张伟", "gb18030"), ("café", "cp1252")])
def test_a_detected_encoding_is_named_once_with_a_word_as_read(file, caplog, read, word, encoding):
    path = file(f"id,text\n1,We returned to the field after a {word} on climb-out.\n".encode(encoding))
    as_read = read(path).text.item().split()[-3]
    [message] = caplog.messages
    assert f"read as {detect_encoding(path.read_bytes())}, which gives {as_read!r}" in message
    assert "`encoding=`" in message
    caplog.clear()
    assert word in read(path, encoding=encoding).text.item()
    assert word in read(file(f"id,text\n1,{word}\n")).text.item()
    assert not caplog.messages


def test_a_folders_encodings_are_summed_up(file, tmp_path, caplog):
    for name, encoding in [("a", "utf-8"), ("b", "gb18030"), ("c", "gb18030")]:
        file("起飞时遭遇鸟击，机组中断起飞。".encode(encoding), f"{name}.txt")
    read_reports(tmp_path)
    [message] = caplog.messages
    assert "2 of its files read as gb18030, such as 'b.txt', which gives '起飞时遭遇鸟击" in message


def test_far_off_years_are_named_and_are_no_dates(file, caplog):
    values = ["2024-03-05", "2204-03-05", "5 March 2142", "13/03/2124", "1024-03-05", "never"]
    reports = read_reports(file("text,date\n" + "".join(f"a,{value}\n" for value in values)))
    assert reports.date.notna().tolist() == [True, *[False] * 5]
    for row, value in enumerate(values[1:5], 3):
        assert f"row {row}: {value!r} is doubtful" in caplog.text
    assert "without a date: 5" in caplog.text


def test_an_event_next_month_is_doubtful(file):
    soon = pd.Timestamp.today() + pd.Timedelta(days=30)
    assert read_reports(file(f"text,date\na,{soon:%Y-%m-%d}\nb,{soon:%d-%b-%y}\n")).date.isna().all()


@pytest.mark.parametrize(
    ("values", "first", "level", "message"),
    [
        ("05/03 06/03 07/03 03/13", None, "WARNING", "row 5: only '03/13/2024' shows that the dates are month first"),
        ("03/05 13/03 03/06 03/07", None, "WARNING", "row 3: only '13/03/2024' shows that the dates are day first"),
        ("05/03 06/03 07/03 13/03", "03-05", "INFO", "row 5: only '13/03/2024' shows that the dates are day first"),
        ("05/03 06/04 13/05", "03-05", "WARNING", "row 4: only '13/05/2024' shows that the dates are day first"),
        ("05/03 03/20 13/03 14/03 15/03 16/03 17/03", "03-05", "WARNING", "row 3: '03/20/2024' is the only date"),
    ],
)
def test_a_lone_row_that_bears_on_the_order_of_dates_is_named(file, caplog, values, first, level, message):
    with caplog.at_level(logging.INFO):
        reports = read_reports(file("text,date\n" + "".join(f"a,{value}/2024\n" for value in values.split())))
    assert reports.date[0] == pd.Timestamp(f"2024-{first}") if first else pd.isna(reports.date[0])
    assert [record.levelname for record in caplog.records if message in record.message] == [level]


def test_missing_values_never_become_words(file):
    reports = read_reports([file(jsonl({"id": None, "text": None, "site": None}), "a.jsonl"), file("text,n\na,b\n")])
    assert reports[["text", "site", "n"]].to_numpy().tolist() == [["", "", ""], ["a", "", "b"]]


def test_what_is_not_there_is_named(tmp_path):
    for paths, message in [(tmp_path / "a.csv", "no such file"), (tmp_path, "a folder with no"), ([], "no file")]:
        with pytest.raises(InputError, match=message):
            read_reports(paths)


@given(st.lists(st.text(), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_csv(tmp_path_factory, texts, separator):
    texts = [text.replace("\ufeff", "") for text in texts]
    path = tmp_path_factory.getbasetemp() / "any.csv"
    pd.DataFrame({"id": range(len(texts)), "text": texts}).to_csv(
        path, sep=separator, index=False, lineterminator="\r\n"
    )
    assert read_reports(path, encoding="utf-8").text.tolist() == texts


@pytest.mark.parametrize("suffix", FORMATS)
def test_coded_output_gives_the_same_reports(file, tmp_path, suffix):
    long = "Long. " * 6000
    source = file(f"ref,date,title,narrative\n007,202403,=Smoke,In the galley.\n-8a,,,{long}\n9,,,\n")
    reports = read_reports(source)
    nothing = [[], [], []]
    coded = reports.assign(category=None, causes=nothing, findings=nothing, review=False, review_reasons=nothing)
    write_coded(coded.assign(spot_check=False), tmp_path / f"coded{suffix}")
    again = read_reports(tmp_path / f"coded{suffix}")
    pd.testing.assert_frame_equal(again[reports.columns], reports)


ASRS = ("ACN", "Date", ["Narrative", "Narrative.1"])
NTSB = ("Mkey", "EventDate", ["ProbableCause"])


@pytest.mark.parametrize(
    ("name", "count", "roles"),
    [
        ("asrs_approach_landing_2022.csv", 1445, ASRS),
        ("asrs_1988_jan.csv", 294, ASRS),
        ("asrs_uas_2010on.csv", 190, ASRS),
        ("asrs_uas_report_set_2025.csv", 50, ASRS),
        ("asrs_uas_one_header.csv", 170, ASRS),
        ("asrs_midair_conflict_b_cr_endings.csv", 256, ASRS),
        ("asrs_cargo_2019_jan_tab_separated.xls", 21, ASRS),
        ("asrs_2022_33col.xlsx", 2803, ("ACN", "Date", ["Narrative"])),
        ("ntsb_carol_2016.csv", 1666, NTSB),
        ("ntsb_cases_bom.csv", 1286, NTSB),
        ("faa_sdr_fire.csv", 1223, ("Id", None, ["Text"])),
    ],
)
def test_real_exports_read_unaided(shared, name, count, roles):
    id, date, text = roles
    reports = read_reports(shared / "exports" / name)
    assert len(reports) == count
    assert reports.attrs["text_columns"] == text
    assert reports.id.tolist() == reports[id].tolist()
    assert reports.id.str.isdecimal().all()
    if date:
        assert (reports.date.dt.strftime("%Y%m") == reports[date].str.replace("-", "").str[:6]).all()
