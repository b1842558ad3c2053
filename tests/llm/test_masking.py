import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from incicode.errors import InputError
from incicode.llm import LLMCoder
from incicode.llm.prompt import TEMPLATES
from incicode.llm.verification import find_quote
from incicode.text.masking import Identifiers, Masks, read_names

NAMES = ["张伟", "John Smith", "O'Brien", "Delta Air Lines", "José Núñez", "买买提·艾力", "12", "A"]

# What stands between bars is hidden, and nothing else.
CASES = [
    "Write to |j.o'neil+ops@mail.example.co.uk|.",
    "邮箱|ｚｈａｎｇ＠ｅｘａｍｐｌｅ．ｃｎ|，电话|13812345678|或|138 1234 5678|、|１３８－１２３４－５６７８|。",
    "座机|010-64091234|，|(0755) 2345 6789|，|+86 21 6234 5678|，分机|8123|",
    "Call |(202) 555-0143|, |202.555.0143|, |1-800-555-0199|, |555-0143| or |+44 20 7946 0958|.",
    "My phone number is |9123 4567|.",
    "身份证|11010519491231002X|，护照|E12345678|，工号|A0231|，|110105 19491231 002x|",
    "SSN |078-05-1120|, certificate no. |3456789|, employee #|48213|, |A123456(7)|",
    "|N123AB|, |n4567z|, |N7XY|, |G-ABCD|, |D-AIBL|, |VH-OQA|, |9V-SKA|, |JA381A|, |HL7742|, |FA3K7P9LMN|",
    "|B-1234|号机与|B-30EF|、|Ｂ－５６７８|、|b-6075|、|B6075|、|B-18701|、|B-HNR|",
    "执行|CA1234|航班，|3U8633|、|mu5735|、|CZ 3101|、|G52611|、|国航981|，航班号|4102|",
    "|UAL123|, |AA 11|, |DL47|, |BAW12A|, |Delta 1549|, on flight |370|, Flt. No. |UA 93|",
    "机长|张伟|与|張偉|、|张 伟|；|JOHN  SMITH|, |john smith|, |Smith|'s, |O’Brien|",
    "capt |smith| and |JOSE NUNEZ|, |nunez|; |艾力|说；|张\u200b伟|",
    "A Johnson flew in rough air to runway 12. 紧张，伟大",
    "|ca 1234|任务，|mu 5735|，|cz-3101|，|3u 8633|，|8L 9876|，|GS 7865|，|PN6201|，|RY8901|",
    "|ua 93|, |QF1|, |MH 370|, |ual 123|, |PA103|, |GE235|, |united 232|, flight |AS350|",
    "|g-abcd|, |vh-oqa|, |c-gabc|, |b-hnr|, |N 123AB|, |B - 1234|, |JA 8119|, reg: |gabcd|, |1234|号机",
    "|138 123 45678|，|138  1234\n5678|，|138 - 1234 - 5678|，|138\u200b1234\u200b5678|",
    "wx|13812345678|，|138****5678|，|010 6409 1200|，|02-2345-6700|",
    "|6409 1234|，|一三八一二三四五六七八|",
    "|(202)555-0143|x12, |555-0100|, |06 12 34 56 78|",
    "|110105 1949 1231 002X|, |S1234567D|, |AB 12 34 56 C|",
    "|zhang@例子.cn|，|zhang@163。com|，|zw#163.com|",
    "|jo[at]example.com|, |jo at example dot com|, |jo@ops|, |_x@a.com|",
    "|CA981/982|, Cessna |123AB|, november |45xy|, a Cessna 172SP on November 12th at FL350/370",
    "SR22, DA42, AS350, UH60, KC135, BE36, AN124, PC12, TBM700, B1900, MU-2, CF34, TFE731, IO-360, B737M",
    "IAS250, AGL500, DH200, FL280B, FL 350, RW18L, LOC27, at 3000, to3000, as 1500, ca 500 m",
    "wind 270@15, XA30, I-BEAM",
    "900-1250 ft, 300-1050, 1200 3000 4500 6000, 2130-2245, 2019-2023, flight 3000 AGL, 800～1230米, 航班1200时起飞",
    "At FL350 N1 was 85% and N2 92%; B737, B-737, A320, CRJ900, MD80, RWY36L, ILS25, QNH1013, OVC020, CFM56.",
    "A GO-AROUND AT 1500 FT, 500-1000 ft, on 121.5 at 0830 on 2024-03-05, the flight 20 minutes late; DE-ICE, G-LOAD",
    "Captain |Mary Jones| and Mr. |McAdam| told Capt |O'Neil|. The Captain Reported it to the captain on 121.5.",
    "|王|机长和|李|某、|周|师傅在场，随后向机长报告，现任机长紧张机长，本周机长",
    "F/O |Baker| told Mechanic |John A. de Silva| and the captain, |Ana Lopez-Ruiz|. |Baker| and |Silva| left.",
    "CAPT |WILSON| FORGOT. MR. |OKAFOR| AGREED.",
    "The Pilot Operating Handbook; a Flight Attendant Seat; the pilot, Day shift",
    "副驾驶|刘洋|未喊话，机械员|赵建国|检查，管制员：|陈晨|。|刘洋|称机长马上复飞，机长高度判断有误，机长陈述",
    "CAPT |HARGREAVES| FAILED AND F/O |PEMBERTON| WAS LATE. THE CAPT FORGOT, THE F/O REALIZED. Captain |SMYTHE|",
    "First Officer |DeSantis|, Capt. |LeBlanc|, Captains |Brandt and Ellison|, FA |Jen Ortega|, CFI |Mark Dunn|",
    "The mechanic, |Kowalski|, and the CA (|Whitfield|) saw the Captain PFD fail",
    "机长为|赵志刚|，副驾驶|孙小川、周大勇|未执行，教员|刘向东|、学员|曾凯|。机长曾经复飞",
    "call |five five five, oh one four three| on one two one point five",
    "能见度800米，高度3600米，航班11300米巡航，B-xxxx飞机，2023年5月1日",
]


@pytest.mark.parametrize("case", CASES)
def test_what_is_hidden(case):
    hidden = Masks(Identifiers(NAMES)).hide(case.replace("|", ""))
    assert re.sub(r"\[[A-Z]+_\d+\]", "|", hidden) == "|".join(case.split("|")[::2])


def test_a_flights_number_is_hidden_where_it_recurs_but_not_as_a_level():
    hidden = Masks(Identifiers()).hide(["Flight 370 was at FL370 and 370 kt.", "370 turned"])
    assert hidden == ["Flight [FLIGHT_1] was at FL370 and 370 kt.", "[FLIGHT_1] turned"]


def test_the_same_words_share_a_placeholder():
    hidden = Masks(Identifiers()).hide(["N123AB hit N77XY.", "N123AB burned."])
    assert hidden == ["[REGISTRATION_1] hit [REGISTRATION_2].", "[REGISTRATION_1] burned."]


@given(
    st.lists(
        st.sampled_from([*NAMES, "[NAME_1]", "[", "]", "_1", "N123AB", " ", "13812345678", "İẞ", "，", "\u200b", " - "])
        | st.text()
    )
)
def test_restoring_undoes_hiding(pieces):
    masks, text = Masks(Identifiers(NAMES)), "".join(pieces)
    assert masks.restore(masks.hide(text)) == text


@pytest.mark.parametrize("pack", ["aviation", "uas"])
def test_our_own_wording_is_left_whole(server, pack):
    ours = [TEMPLATES, LLMCoder(server.model(), pack).prompt("").system]
    assert Masks(Identifiers()).hide(ours) == ours


def test_names_are_read_as_people_save_them(tmp_path):
    path = tmp_path / "names.txt"
    path.write_text("张伟、李娜\r\n\r\n John Smith \r\n", encoding="utf-16")
    assert read_names(path) == ["张伟", "李娜", "John Smith"]
    path.write_text("\n")
    with pytest.raises(InputError, match="no names"):
        read_names(path)


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("The left engine", "The left engine"),
        ('"the LEFT engine failed."', "The left engine\n  failed"),
        ("機組未 交叉檢查,高度", "机组未交叉检查，高度"),
        ("the right engine", None),
        ("The left ... failed", None),
        ("ice", None),
        ("", None),
        (".", None),
    ],
)
def test_a_quote_must_stand_in_the_report(quote, found):
    text = "The left engine\n  failed in service. 机组未交叉检查，高度有误。"
    span = find_quote(text, quote)
    assert (span and text[slice(*span)]) == found
