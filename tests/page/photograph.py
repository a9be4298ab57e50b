"""Take a picture of a web page on a phone, after typing some keys.

Usage: photograph.py PAGE PICTURE light|dark KEYS
"""

import sys
from pathlib import Path

from browser import PHONE, Browser

page, picture, scheme, keys = sys.argv[1:]
browser = Browser()
try:
    browser.open(Path(page), {**PHONE, "height": 740}, scheme, scale=2)
    browser.press(keys)
    browser.driver.save_screenshot(picture)
finally:
    browser.quit()
