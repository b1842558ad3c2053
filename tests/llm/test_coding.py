import json

import pandas as pd
import pytest

from incicode import Coder, Finding
from incicode.coded import fingerprint
from incicode.coding import chunks
from incicode.coding.corrections import Corrections
from incicode.coding.llm_adviser import LLMAdviser
from incicode.errors import InputError
from incicode.llm import EndpointError, LLMCoder, LLMLinker, NoAnswerError, verification
from incicode.triples import Concept, Relation

DROPPED_BIRD_STRIKE = "rules and model disagree: causes"
TEXT = "On N123AB we had a bird strike. The noise scared the captain."


def answer(*causes, category=("BS", "bird strike")):
    """Each cause is a code, a quote and perhaps a status."""
    listed = [dict(zip(("code", "quote", "status"), (*cause, "asserted"), strict=False)) for cause in causes]
    return {"causes": listed, "category": {"code": category[0], "quote": category[1]}}


BIRD, SCARED, INVENTED = ("E1", "bird strike"), ("H5", "scared the captain"), ("H5", "he fell asleep")


@pytest.fixture
def code(server, aviation):
    def run(text=TEXT, model=None, **options):
        llm = LLMCoder(model or server.model(), aviation, **options)
        return Coder(aviation, adviser=LLMAdviser(llm), jobs=1).code([text]).iloc[0], llm.counts

    return run


@pytest.fixture
def reports(tmp_path):
    path = tmp_path / "reports.csv"
    pd.DataFrame({"id": ["a", "b"], "text": [TEXT, "Windshear cannot be ruled out."]}).to_csv(path, index=False)
    return path


def test_answers_are_ordinary_findings_in_the_original_text(server, code, api):
    server.reads(lambda seen: answer(("E1", "on [REGISTRATION_1] we had a BIRD strike"), SCARED))
    row, counts = code(model=server.model(api=api, mask=True))
    assert (row["causes"], row["causes_rules"], row["category"], row["review"]) == (["E1", "H5"], ["E1"], "BS", False)
    findings = [Finding.from_dict(finding) for finding in row["findings"] if finding["source"] == "llm"]
    assert [TEXT[f.start : f.end] for f in findings] == [f.quote for f in findings]
    assert findings[0].quote == "On N123AB we had a bird strike"
    assert counts == {"kept": 3}
    assert ["N123AB" in seen.user for seen in server.seen] == [False, False]


def test_a_quote_sent_back_for_judgment_is_masked_without_its_context(server, code):
    server.reads(lambda seen: answer(("H6", "[ID_1]未装销子"), category=("GOM", "未装销子")))
    row, _ = code("机务工号A0231未装销子。", model=server.model(mask=True))
    assert "A0231未装销子" in [finding["quote"] for finding in row["findings"]]
    assert ["A0231" in seen.user for seen in server.seen] == [False, False]


def test_examples_retries_and_triples_are_masked_too(server, aviation):
    text, model = "smith on ca 1234 had a bird strike.", server.model(names=["John Smith"])
    examples = pd.DataFrame({"text": ["A bird hit g-abcd; call 138 123 45678."], "causes": ["E1"]})
    server.reads(lambda seen: answer(("E1", "[NAME_1] on [FLIGHT_1]")), verdict=lambda claim: "no")
    LLMCoder(model, aviation, examples=examples).read([text])
    server.replies({"links": []})
    coded = pd.DataFrame({"id": ["a"], "text": [text], "causes": [["E1", "H5"]]})
    LLMLinker(model, aviation.taxonomy).extract(coded)
    assert {"examples", "claims", "rejected", "concepts"} <= {key for seen in server.seen for key in seen.data}
    assert not [word for word in ("smith", "1234", "abcd", "45678") for seen in server.seen if word in seen.user]


def test_an_invented_quote_is_rejected_counted_and_flagged(server, code):
    server.reads(lambda seen: answer(BIRD, INVENTED))
    row, counts = code(retries=5)
    assert (row["causes"], row["review_reasons"]) == (["E1"], ["quote not in report: H5"])
    assert counts["invented"] == 1
    assert len(server.seen) == 3  # the retry brought nothing new


def test_a_retry_can_mend_a_quote(server, code):
    server.reads(lambda seen: answer(SCARED if "rejected" in seen.data else INVENTED))
    row, _ = code()
    assert (row["causes"], row["review_reasons"]) == (["H5"], [DROPPED_BIRD_STRIKE])
    assert server.seen[2].data["rejected"][0]["quote"] == INVENTED[1]


def test_retries_are_bounded(server, code):
    server.reads(lambda seen: answer(("H5", f"made up {len(server.seen)}")))
    assert code(retries=2, judge=False)[1]["invented"] == len(server.seen) == 3


@pytest.mark.parametrize(("insists", "reasons"), [(False, []), (True, ["failed self-judgment: H5"])])
def test_self_judgment_drops_a_finding(server, code, insists, reasons):
    server.reads(
        lambda seen: answer(BIRD, SCARED) if insists or "rejected" not in seen.data else answer(BIRD),
        verdict=lambda claim: "no" if "scared" in claim["quote"] else "yes",
    )
    row, counts = code()
    assert (row["causes"], row["review_reasons"], counts["unconfirmed"]) == (["E1"], reasons, 1)


@pytest.mark.parametrize("failure", ["refusal", "bad JSON", "unknown code", "judge", "all invented", "then none"])
def test_a_failure_never_reads_as_no_causes(server, code, aviation, failure):
    server.replies(
        *{
            "refusal": [server.Says(answer(), "refusal")],
            "bad JSON": ["No causes."],
            "unknown code": [answer(("Z9", "bird strike"))],
            "judge": [answer(SCARED), server.Says("", "cut")],
            "all invented": [answer(INVENTED, category=("DP", "we strayed"))],
            "then none": [answer(INVENTED, category=("DP", "we strayed")), answer(category=("DP", "we strayed"))],
        }[failure]
    )
    row, _ = code()
    assert (row["causes"], row["category"], row["review"]) == (["E1"], "BS", True)
    with pytest.raises(NoAnswerError):
        LLMCoder(server.model(), aviation).extract(TEXT)


def test_a_true_empty_answer_does(server, code):
    server.reads(lambda seen: answer())
    row, _ = code()
    assert (row["causes"], row["review_reasons"]) == ([], [DROPPED_BIRD_STRIKE])


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("No bird strike was seen at first. Later a |bird strike| was confirmed.", "asserted"),
        ("No bird strike was seen at first. |Bird strike| was confirmed later.", "asserted"),
        ("The tower reported a bird strike. We had no |bird strike|.", "denied"),
        ("There was no bird strike. Later we suspected a |bird strike|.", "hedged"),
        ("There was no bird strike. Later we suspected a |bird strike|.", "asserted"),
        ("We had a |bird strike|. The bird strike was loud.", "asserted"),
        ("起初未发现鸟击。航后确认|鸟击|。", "asserted"),
    ],
)
def test_a_repeated_quote_is_marked_where_it_has_the_claims_status(server, aviation, text, status):
    before, quote, after = text.split("|")
    server.reads(lambda seen: answer(("E1", quote.lower(), status)))
    [finding] = LLMCoder(server.model(), aviation).extract(before + quote + after)[:1]
    assert (finding.start, finding.quote) == (len(before), quote)


def test_a_hedged_cause_is_not_coded(server, code):
    server.reads(lambda seen: answer(BIRD, (*SCARED, "hedged")))
    row, _ = code()
    assert (row["causes"], row["review_reasons"]) == (["E1"], ["only hedged: H5"])


def test_a_report_past_the_limit_is_flagged_and_not_sent(server, code, monkeypatch):
    monkeypatch.setattr(verification, "MAX_REPORT_LENGTH", 10)
    assert "was not sent" in code()[0]["review_reasons"][0]
    assert server.seen == []


def test_runs_vote_and_unstable_findings_go_to_review(server, code):
    by_seed = {1: [BIRD, SCARED], 2: [BIRD, SCARED], 3: [BIRD, ("H1", "The noise")]}
    server.reads(lambda seen: answer(*by_seed[seen.body["seed"]]))
    row, _ = code(runs=3)
    assert row["causes"] == ["E1", "H5"]
    assert row["review_reasons"] == ["unstable across runs: H5", "unstable across runs: H1"]
    assert [f["confidence"] for f in row["findings"] if f["source"] == "llm"] == [1, 2 / 3, 1]
    with pytest.raises(InputError, match="temperature 0"):
        code(model=server.model(temperature=0), runs=3)


def test_a_persons_decision_settles_the_doubts_about_its_label(server, aviation, tmp_path):
    decision = {"id": "#1", "fingerprint": fingerprint(TEXT), "label": "causes", "codes": ["E1"], "reviewer": "r"}
    decision |= {"date": "2024-01-01", "note": "", "source": "", "overrules": []}
    path = tmp_path / "corrections.jsonl"
    path.write_text("\n".join(map(json.dumps, [{"format": "incicode-corrections", "version": 1}, decision])))
    server.reads(lambda seen: answer(INVENTED, category=("DP", "we strayed")))
    coder = Coder(aviation, corrections=Corrections.load(path), adviser=LLMAdviser(LLMCoder(server.model(), aviation)))
    assert coder.code([TEXT])["review_reasons"][0] == ["quote not in report: category"]


EXAMPLES = pd.DataFrame(
    [
        (TEXT.upper(), "E1"),
        (f"Birds again. {TEXT}", "E1"),
        ("A bird strike scared the captain on climb.", "E1"),
        ("The captain heard the noise of a bird strike.", "E1"),
        ("The captain saw a bird.", "none"),
        ("The oven broke.", "EI8"),
        ("A bird strike with noise that nobody coded.", ""),
    ],
    columns=["text", "Causes"],
)


def test_examples_are_the_nearest_with_and_without_the_code(server, aviation):
    shown = LLMCoder(server.model(), aviation, examples=EXAMPLES, shots=2).prompt(TEXT).data["examples"]
    assert [example["causes"] for example in shown] == [[], ["E1"]]
    assert shown[0]["report"] == "The captain saw a bird."


def test_an_example_lists_its_causes_before_its_category(server, aviation):
    """The order is a part of the prompt, and so of the key of every cached answer."""
    examples = pd.DataFrame({"category": ["BS"], "causes": ["E1"], "text": ["A gull hit the wing."]})
    [shown] = LLMCoder(server.model(), aviation, examples=examples).prompt(TEXT).data["examples"]
    assert list(shown) == ["report", "causes", "category"]


def test_what_a_user_gets_back_prints_in_one_short_line(server, aviation):
    server.reads(lambda seen: answer(BIRD))
    llm = LLMCoder(server.model(), aviation)
    linker = LLMLinker(llm.model, llm.taxonomy)
    for shown in map(repr, (llm, linker, llm.model, llm.prompt(TEXT), llm.plan([TEXT]), llm.read([TEXT])[0][0])):
        assert len(shown.splitlines()) == 1
        assert len(shown) < 80 and "object at" not in shown


def test_the_command_counts_what_became_of_the_claims(server, cli, reports, tmp_path):
    server.reads(lambda seen: answer(BIRD, SCARED), verdict=lambda claim: "no" if "scared" in claim["quote"] else "yes")
    printed = " ".join(cli("code", reports, "-o", tmp_path / "out.csv", *server.options).out.split())
    assert "Claims: 2 kept, 3 rejected for an invented quote, 1 rejected" in printed


@pytest.mark.parametrize("pick", ["nearest", "random"])
def test_the_report_and_its_copies_are_never_examples(server, aviation, pick):
    llm = LLMCoder(server.model(), aviation, examples=EXAMPLES, shots=9, pick=pick)
    assert {example["report"] for example in llm.prompt(TEXT).data["examples"]} == set(EXAMPLES["text"][2:6])
    assert llm.prompt(TEXT) == llm.prompt(TEXT)


@pytest.mark.parametrize(("column", "message"), [("causes", "unknown code 'X1'"), ("other", "name their columns")])
def test_examples_must_be_coded_by_the_pack(server, aviation, column, message):
    with pytest.raises(InputError, match=message):
        LLMCoder(server.model(), aviation, examples=pd.DataFrame({"text": ["A fault."], column: ["X1"]}))


def test_triples_join_the_reports_own_codes(server, aviation):
    link = {"head": "causes:E1", "relation": "lead_to", "tail": "causes:H5", "status": "asserted"}
    links = [link | {"quote": "The noise scared"}, link | {"relation": "and", "quote": "made up"}]
    server.reads(lambda seen: {"links": links} if "bird" in seen.data["report"] else "garbled")
    coded = {"id": ["a", "b", "c"], "text": [TEXT, "Other.", "One code."], "causes": [["E1", "H5"]] * 2 + [["E1"]]}
    linker = LLMLinker(server.model(), aviation.taxonomy)
    [triple] = linker.extract(pd.DataFrame(coded))
    assert (triple.head, triple.relation, triple.tail.code) == (Concept("causes", "E1"), Relation.LEAD_TO, "H5")
    assert TEXT[triple.start : triple.end] == "The noise scared"
    assert (linker.counts["invented"], linker.failures) == (1, {"b": "the answer is not JSON"})


def test_graph_adds_the_models_links(server, cli, tmp_path):
    path = tmp_path / "coded.jsonl"
    path.write_text(json.dumps({"id": "a", "text": TEXT, "causes": ["E1", "H5"], "category": "BS"}))
    assert "Calls: 1," in cli("graph", path, *server.options, "--dry-run").out
    server.replies("garbled")
    assert "answered for no report" in cli("graph", path, *server.options).err
    link = {"quote": "The noise scared", "head": "causes:E1", "relation": "lead_to", "tail": "causes:H5"}
    server.reads(lambda seen: {"links": [link | {"status": "asserted"}]})
    assert "The noise scared" in cli("graph", path, *server.options, "--leads-to", "H5").out


def test_a_rerun_sends_nothing_and_writes_the_same(server, cli, reports, tmp_path):
    server.reads(lambda seen: answer(SCARED))
    outputs = [tmp_path / "first.jsonl", tmp_path / "second.jsonl"]
    first, second = (cli("code", reports, "-o", output, *server.options) for output in outputs)
    assert "2 rejected for an invented quote" in first.out
    assert "0 sent, 4 cached" in second.out
    assert outputs[0].read_bytes() == outputs[1].read_bytes()


def test_a_stopped_run_goes_on_but_not_with_another_models_answers(server, cli, reports, tmp_path, monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK_REPORTS", 1)
    output = tmp_path / "out.jsonl"
    server.reads(lambda seen: answer(SCARED) if "bird" in seen.data["report"] else server.Fails(401))
    stopped = cli("code", reports, "-o", output, "--jobs", 1, *server.options)
    assert (stopped.status, output.exists()) == (1, False)
    assert "refused access" in stopped.err
    server.reads(lambda seen: answer(BIRD))
    assert "Going on" in cli("code", reports, "-o", output, "--jobs", 1, "--llm", server.url, "--llm-model", "new").err
    assert json.loads(output.read_text().splitlines()[0])["causes"] == ["E1"]


def test_a_server_that_fails_every_report_stops_even_a_small_run(server, cli, code, reports, tmp_path):
    server.replies(server.Fails(400, "The model is retired."))
    ran = cli("code", reports, "-o", tmp_path / "out.csv", *server.options)
    assert (ran.status, (tmp_path / "out.csv").exists()) == (1, False)
    assert "The model is retired." in ran.err.splitlines()[-1]
    with pytest.raises(EndpointError, match="retired"):
        code()


def test_a_run_without_one_usable_answer_ends_in_an_error(server, cli, reports, tmp_path):
    server.replies("garbled")
    ran = cli("code", reports, "-o", tmp_path / "out.csv", *server.options)
    assert ran.status == 1
    assert "answered for no report: the answer is not JSON" in ran.err


@pytest.mark.parametrize(("word", "failed"), [("bird", [True, False]), ("Windshear", [False, True])])
def test_a_bad_report_alone_in_its_chunk_fails_alone(server, cli, reports, tmp_path, monkeypatch, word, failed):
    monkeypatch.setattr(chunks, "CHUNK_REPORTS", 1)
    server.reads(lambda seen: server.Fails(400, "inappropriate content") if word in seen.data["report"] else answer())
    assert cli("code", reports, "-o", tmp_path / "out.csv", "--jobs", 1, *server.options).status == 0
    assert ["inappropriate" in reasons for reasons in pd.read_csv(tmp_path / "out.csv")["review_reasons"]] == failed


@pytest.mark.parametrize(("options", "masked"), [([], True), (["--llm-mask"], True), (["--no-llm-mask"], False)])
def test_masking_is_on_unless_turned_off(server, cli, reports, options, masked):
    assert ("N123AB" not in cli("code", reports, *server.options, *options, "--dry-run").out) == masked


def test_only_doubtful_reports_are_sent_on_review(server, cli, reports, tmp_path):
    server.reads(lambda seen: answer(category=("EI", "Windshear")))
    ran = cli("code", reports, "-o", tmp_path / "out.xlsx", *server.options, "--llm-on", "review")
    assert ran.out.startswith("In doubt, and so to be sent to the language model: 1 of")
    assert {seen.data["report"] for seen in server.seen} == {"Windshear cannot be ruled out."}


def test_a_dry_run_shows_a_masked_prompt_and_sends_and_writes_nothing(server, cli, reports, tmp_path):
    names = tmp_path / "names.txt"
    names.write_text("captain")
    ran = cli(
        "code", reports, "-o", tmp_path / "o.csv", *server.options, "--llm-names", names, "--llm-runs", 3, "--dry-run"
    )
    assert "On [REGISTRATION_1] we had a bird strike. The noise scared the [NAME_" in ran.out
    assert "2 reports (masked). Calls: 6, of which 0 are cached; at most 24" in ran.out
    assert (server.seen, sorted(tmp_path.iterdir())) == ([], [names, reports])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--dry-run"], "give --llm URL"),
        (["--llm-model", "m"], "give --llm URL"),
        (["--llm", "URL"], "no default model"),
        (["--llm", "URL", "--llm-model", "m", "--llm-shots", "2"], "needs --llm-examples"),
        (["--llm", "URL", "--llm-model", "m", "--llm-names", "absent.txt"], "absent.txt"),
    ],
)
def test_options_that_make_no_sense_are_refused(server, cli, reports, tmp_path, options, message):
    ran = cli("code", reports, "-o", tmp_path / "out.csv", *(server.url if word == "URL" else word for word in options))
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert message in ran.err


def test_the_audit_asks_each_run_afresh(server, cli, tmp_path):
    path, output = tmp_path / "coded.jsonl", tmp_path / "review.csv"
    path.write_text(json.dumps({"id": "a", "text": TEXT, "expert": ["E1"]}))
    server.reads(lambda seen: answer(BIRD, SCARED) if seen.body["seed"] == 2 else answer(BIRD))
    ran = cli("audit", path, "--label", "expert", *server.options, "--json", "-o", output)
    figures = json.loads(ran.out)
    assert [(row["code"], row["consistency"]) for row in figures["consistency"]][:2] == [("E1", 1), ("H5", 0.2)]
    assert figures["agreement"][-1]["F1"] == 1
    assert pd.read_csv(output)[["code", "why", "quote"]].to_numpy().tolist() == [["H5", "unstable", SCARED[1]]]
    assert ": 0 sent" in cli("code", path, "-o", tmp_path / "out.csv", *server.options, "--llm-runs", 5).out


FOGGY = "We berthed in fog, and nobody checked the lines."
FOGGY_ANSWER = {
    "hazards": [{"quote": "in fog", "code": "FOG", "status": "asserted"}],
    "lapses": [{"quote": "nobody checked", "code": "CHECK", "status": "asserted"}],
    "phase": {"quote": "We berthed", "code": "BERTH"},
    "outcome": [],
}


def test_a_packs_own_labels_are_asked_by_their_headings_the_multilabel_ones_first(server, harbour):
    llm = LLMCoder(server.model(), harbour)
    prompt = llm.prompt(FOGGY)
    assert llm.labels == list(prompt.schema["properties"]) == ["hazards", "lapses", "phase", "outcome"]
    assert 'Under "phase", give the one code of "作业阶段 / Phase of the call"' in prompt.instructions
    assert 'Under "hazards", list each code of "hazards"' in prompt.instructions
    with pytest.raises(InputError, match="defines: hazards, lapses, phase, outcome"):
        LLMCoder(server.model(), harbour, labels="causes")


@pytest.mark.parametrize("outcome", [None, "DELAY"])
def test_they_are_coded_and_one_without_a_fallback_may_stay_empty(server, harbour, outcome):
    given = [{"quote": "the lines", "code": outcome}] if outcome else []
    server.reads(lambda seen: FOGGY_ANSWER | {"outcome": given})
    coder = Coder(harbour, adviser=LLMAdviser(LLMCoder(server.model(), harbour)), jobs=1)
    row = coder.code([FOGGY]).iloc[0]
    assert (row["hazards"], row["lapses"], row["phase"]) == (["FOG"], ["CHECK"], "BERTH")
    assert row["outcome"] == outcome if outcome else pd.isna(row["outcome"])
    assert not [reason for reason in row["review_reasons"] if "failed" in reason or "quote" in reason]


def test_examples_show_a_packs_own_labels(server, harbour):
    examples = pd.DataFrame({"text": ["Ice on the crane."], "Phase": ["Loading"], "hazards": ["ice; fog"]})
    [shown] = LLMCoder(server.model(), harbour, examples=examples).prompt(FOGGY).data["examples"]
    assert shown == {"report": "Ice on the crane.", "hazards": ["FOG", "ICE"], "phase": "LOAD"}


def test_triples_join_a_packs_own_labels_but_not_a_fallback(server, harbour):
    link = {"quote": "in fog", "head": "hazards:FOG", "relation": "lead_to", "tail": "lapses:CHECK"}
    server.reads(lambda seen: {"links": [link | {"status": "asserted"}]})
    coded = {"id": ["a"], "text": [FOGGY], "hazards": [["FOG"]], "lapses": [["CHECK"]], "phase": ["UNK"]}
    [triple] = LLMLinker(server.model(), harbour.taxonomy).extract(pd.DataFrame(coded | {"outcome": [None]}))
    assert (triple.head, triple.tail) == (Concept("hazards", "FOG"), Concept("lapses", "CHECK"))
    assert server.seen[0].data["concepts"] == {"hazards:FOG": "Fog", "lapses:CHECK": "Check omitted"}
