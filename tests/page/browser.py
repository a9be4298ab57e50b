"""Chromium without a display, driven by real touches, clicks and keys."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

# The page must need no network, so the browser is kept off it too.
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
]
PHONE = {"width": 360, "height": 640, "mobile": True}
DESKTOP = {"width": 1200, "height": 800, "mobile": False}


class Browser:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)

    def quit(self):
        self.driver.quit()

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, path, screen=PHONE, scheme="light", scale=1):
        self.send("Emulation.setDeviceMetricsOverride", deviceScaleFactor=scale, **screen)
        self.send("Emulation.setTouchEmulationEnabled", enabled=screen["mobile"])
        self.send("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": "reduce"},
        ])
        self.driver.get(path.resolve().as_uri())

    def complaints(self):
        """What the console has said since last asked, which includes anything that was blocked."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.find(selector).text

    def cell(self, row, column):
        return self.find(f"[role=row]:nth-child({row}) [role=gridcell]:nth-child({column})")

    def button(self, name):
        return self.driver.find_element(
            By.XPATH, f"//button[not(@hidden)][normalize-space()='{name}']")

    def centre(self, element):
        return self.run("""arguments[0].scrollIntoView({block: "nearest"});
            const box = arguments[0].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2]""", element)

    def touch(self, element, *offsets):
        """Put a finger on the element, move it to each offset in pixels, and lift it."""
        x, y = self.centre(element)
        for index, (right, down) in enumerate([(0, 0), *offsets]):
            self.send("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                      touchPoints=[{"x": x + right, "y": y + down}])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def mouse(self):
        return ActionChains(self.driver, duration=0)

    def press(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)
