"""Works a lesson's web page in Chromium by the keyboard alone: web_page.py PAGE WIDTH [SCREENSHOT]"""
import pathlib
import sys

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

options = webdriver.ChromeOptions()
for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"):
    options.add_argument(argument)
options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
width = int(sys.argv[2])

with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as browser:
    run = browser.execute_script
    browser.execute_cdp_cmd(
        "Emulation.setDeviceMetricsOverride", {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    )
    browser.get(pathlib.Path(sys.argv[1]).resolve().as_uri())
    WebDriverWait(browser, 60).until(lambda _: run("return [...document.images].every(image => image.naturalWidth)"))

    def press(*keys):
        ActionChains(browser).send_keys(*keys).perform()

    def focus_is(selector):
        return run("return document.activeElement.matches(arguments[0])", selector)

    def in_section(selector):
        return run("return document.activeElement.closest('section').querySelector(arguments[0])", selector)

    stepped = 0
    press(Keys.TAB)
    while not focus_is("body") and not focus_is("[data-seen]"):
        run("document.activeElement.dataset.seen = 1")
        if focus_is(".forward[aria-disabled=false]"):
            before = int(in_section("figure input").get_property("value"))
            press(Keys.ENTER)
            assert int(in_section("figure input").get_property("value")) == before + 1
            stepped += 1
        elif focus_is(".choice[data-right='1'], .reveal, .solve"):
            press(Keys.SPACE)
        elif focus_is("form input"):
            press(run("return document.activeElement.form.dataset.value").replace(".", ","), Keys.ENTER)
        press(Keys.TAB)

    assert run("return document.querySelectorAll('.explanation[hidden], .wrong').length") == 0
    assert run("return document.documentElement.scrollWidth") <= width
    assert run("return performance.getEntriesByType('resource').filter(one => !one.name.startsWith('data:'))") == []
    assert browser.get_log("browser") == []
    print(f"stepped {stepped}", run("return document.getElementById('score').textContent"), browser.title, sep="\n")
    if len(sys.argv) > 3:
        height = run("return document.documentElement.scrollHeight")
        browser.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride", {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        )
        browser.save_screenshot(sys.argv[3])
