import base64
import io
import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

from incicode.analytics import Archive
from incicode.analytics.briefing import write_briefing

pytestmark = pytest.mark.server

AWKWARD = "😀𠮷 </script><script>document.title='ran'</script><!-- <b>Ice</b> caused a stall & more."
LONG = "We flew on. " * 60 + "Then the engine failed. " + "We flew on. " * 60 + "The end."


def chromium(downloads):
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    for flag in flags + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(downloads):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    program = Path(shutil.which("firefox")).resolve()
    options.binary_location = str(next(program.parent.glob("FirefoxApp/firefox"), program))  # conda-forge's
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@pytest.fixture(scope="module", params=[(chromium, "chromedriver"), (firefox, "geckodriver")], ids=lambda each: each[1])
def browser(request, tmp_path_factory):
    start, driver_name = request.param
    if not shutil.which(driver_name):
        pytest.skip(f"needs {driver_name}")
    downloads = tmp_path_factory.mktemp("downloads")
    with start(downloads) as driver:
        driver.set_window_size(1200, 900)
        driver.downloads = downloads
        yield driver


@pytest.fixture
def show(browser, tmp_path):
    def run(archive, **options):
        write_briefing(archive, tmp_path / "briefing.html", **{"full_text": True} | options)
        browser.get((tmp_path / "briefing.html").as_uri())

    yield run
    assert browser.name == "firefox" or browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


@pytest.fixture
def archive(fleet, toy):
    return Archive(fleet, rules=toy)


def found(browser, selector):
    return browser.find_elements("css selector", selector)


def texts(browser, selector):
    return [element.text for element in found(browser, selector)]


def wait(browser, condition):
    from selenium.webdriver.support.wait import WebDriverWait

    return WebDriverWait(browser, 20, poll_frequency=0.05).until(lambda _: condition())


def listing(browser, reports):
    wait(browser, lambda: len(found(browser, "dialog[open] .report")) == reports)


def click(browser, element, reports):
    """Click, and wait until so many reports are listed."""
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    element.click()
    listing(browser, reports)


def close(browser):
    click(browser, found(browser, "#list-close")[0], reports=0)
    wait(browser, lambda: "#r" not in browser.current_url)


def printed(browser):
    """The text of each page."""
    from pypdf import PdfReader

    pages = PdfReader(io.BytesIO(base64.b64decode(browser.print_page()))).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def test_a_narrative_stays_text_and_its_evidence_is_marked(browser, show, archive_of):
    show(archive_of([AWKWARD]))
    click(browser, found(browser, ".risks td a.tally")[0], reports=1)
    assert texts(browser, ".report .text") == [AWKWARD]
    assert texts(browser, ".report mark.focus") == ["Ice"]
    assert texts(browser, ".report mark.other") == ["stall"]
    assert browser.title == "Safety briefing"


def test_a_long_report_opens_at_its_evidence(browser, show, archive_of):
    show(archive_of([LONG]))
    click(browser, found(browser, ".risks td a.tally")[0], reports=1)
    assert texts(browser, ".report mark") == ["engine failed"]
    assert len(texts(browser, ".report .text")[0]) < 250
    found(browser, ".expand")[0].click()
    assert texts(browser, ".report .text") == [LONG]


def test_numbers_and_charts_lead_to_their_reports(browser, show, archive):
    show(archive)
    click(browser, found(browser, ".totals a")[3], reports=1)
    assert texts(browser, ".report .chip.person") == ["Windperson"]
    close(browser)

    icing = next(link for link in found(browser, "#graph td a.tally") if link.text == "30")
    click(browser, icing, reports=20)
    click(browser, found(browser, "#list-more")[0], reports=30)
    assert texts(browser, ".report:first-child mark.link") == ["engine failed", "because of", "ice"]
    assert not found(browser, "#list-more")[0].is_displayed()
    close(browser)

    click(browser, found(browser, "#trends figure:first-child svg a circle")[-1], reports=20)
    assert texts(browser, "#list-title")[0].startswith("Icing")


def test_a_list_is_searched_narrowed_and_linked_to(browser, show, archive):
    from selenium.webdriver.support.select import Select

    show(archive)
    click(browser, found(browser, ".totals a")[0], reports=20)
    found(browser, "[name=search]")[0].send_keys("ENGINE ice")
    wait(browser, lambda: texts(browser, "#list-count")[0].startswith("Reports: 30. Narrowed from 230"))
    Select(found(browser, "[name=severity]")[0]).select_by_value("A")
    listing(browser, 6)
    Select(found(browser, "[name=to]")[0]).select_by_value("2024-10")
    listing(browser, 0)
    Select(found(browser, "[name=to]")[0]).select_by_value("2024-12")
    listing(browser, 6)

    address = found(browser, "#list-link")[0].get_attribute("href")
    browser.get("about:blank")
    browser.get(address)
    listing(browser, 6)
    assert found(browser, "[name=search]")[0].get_attribute("value") == "ENGINE ice"
    close(browser)
    assert browser.title == "Safety briefing"


def test_back_closes_a_list_and_the_page_stays_where_it_was(browser, show, archive):
    show(archive)
    link = found(browser, ".risks td a.tally")[0]
    for leave in (browser.back, lambda: close(browser)):
        click(browser, link, reports=20)
        found(browser, "[name=search]")[0].send_keys("s")
        scrolled = browser.execute_script("return scrollY")
        leave()
        listing(browser, 0)
        wait(browser, lambda: browser.switch_to.active_element == link)
        assert browser.current_url.endswith("briefing.html")
        assert browser.execute_script("return scrollY") == pytest.approx(scrolled, abs=1) != 0


def test_a_double_click_leaves_it_open_and_focus_survives_show_more(browser, show, archive):
    from selenium.webdriver import ActionChains, Keys

    show(archive)
    ActionChains(browser).click(found(browser, ".totals a")[0]).pause(0.15).click().perform()
    listing(browser, 20)
    found(browser, "#list-more")[0].send_keys(Keys.ENTER)
    listing(browser, 40)
    assert browser.switch_to.active_element == found(browser, ".report")[20]


def test_the_surest_come_first_and_no_order_is_claimed_that_the_reports_lack(browser, show, code, toy):
    coded = code(["结冰。"] * 3)
    coded["probabilities"] = [{"causes": {"ICE": probability}} for probability in (0.5, 0.97, 0.8)]
    show(Archive(coded, rules=toy))
    click(browser, found(browser, ".risks td a.tally")[0], reports=3)
    assert texts(browser, ".report h3 b") == ["R1", "R2", "R0"]
    assert "97%" in texts(browser, ".report .chips")[0]
    assert texts(browser, "#list-count") == ["共 3 份。 把握较大的在前。"]


def test_a_list_is_saved_whole_and_its_text_stays_text(browser, show, archive_of):
    show(archive_of(['=1+1, "ice"\n结冰'] * 25), language="en")
    click(browser, found(browser, ".risks td a.tally")[0], reports=20)
    found(browser, "#list-save")[0].click()
    path = browser.downloads / "Icing.csv"
    wait(browser, lambda: path.exists() and path.stat().st_size)
    saved = pd.read_csv(path, encoding="utf-8-sig")
    assert saved.iloc[:, -1].tolist() == ['\'=1+1, "ice"\n结冰'] * 25


def test_the_page_and_a_whole_list_print(browser, show, archive):
    show(archive, full_text=False)
    pages = printed(browser)
    assert 2 <= len(pages) <= 8
    assert "The greatest risk" in pages[0]

    click(browser, found(browser, "#plain a")[0], reports=20)
    browser.execute_script("window.print = () => { document.title = 'printed' }")
    click(browser, found(browser, "#list-print")[0], reports=99)
    wait(browser, lambda: browser.title == "printed")
    paper = " ".join(printed(browser))
    assert len(set(re.findall(r"R\d+", paper))) == 99
    assert "The greatest risk" not in paper


def test_on_a_phone_every_table_fits(browser, show, archive, tmp_path):
    show(archive)
    # No browser's window is that narrow.
    (tmp_path / "phone.html").write_text('<iframe src="briefing.html" width="390" height="800"></iframe>')
    browser.get((tmp_path / "phone.html").as_uri())
    browser.switch_to.frame(0)
    edges = browser.execute_script(
        "return [...document.querySelectorAll('table a')].map(a => a.getBoundingClientRect().right)"
    )
    assert 300 < max(edges) <= 390
    assert all(link.is_displayed() for link in found(browser, "#risk div > .risks .measure a"))
