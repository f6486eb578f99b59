"""Renders the picture of a link's card from the built site: python -m tools.sitebuild.preview"""

import base64

from playwright.sync_api import sync_playwright

from bohnen.hosting.archives import read_folder
from bohnen.hosting.markup import PREVIEW, PREVIEW_SIZE
from bohnen.hosting.sources import WEB
from tools.pages_server import pages_server
from tools.sitebuild.chromium import launch_chromium
from tools.sitebuild.site import SITE

GAME = "#v=1&moves=EfBcCbDd"
ONLY_THE_BOARD = "body { visibility: hidden } #board { visibility: visible }"
WITH_ITS_SHADOW = """(board) => {
  const { x, y, width, height } = board.getBoundingClientRect();
  return { x: x - 40, y: y - 10, width: width + 80, height: height + 50 };
}"""
CARD = """
<body style="margin: 0; height: 100vh; display: grid; place-content: center; gap: 4px;
             background: #f5efe3; color: #33261a; text-align: center">
  <div style="font: 600 68px Palatino, Georgia, serif; margin-top: 20px">Bohnenspiel</div>
  <img style="max-width: 1120px; max-height: 500px" src="data:image/png;base64,{board}">
</body>
"""


def main() -> None:
    with (
        pages_server(read_folder(SITE)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        game = browser.new_page(device_scale_factor=2, reduced_motion="reduce", bypass_csp=True)
        game.goto(server.url + GAME)
        game.wait_for_selector("body[data-state=ready]")
        box = game.locator("#board").evaluate(WITH_ITS_SHADOW)
        board = game.screenshot(clip=box, style=ONLY_THE_BOARD)
        card = browser.new_page(viewport={"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]})
        card.set_content(CARD.format(board=base64.b64encode(board).decode()))
        card.screenshot(path=WEB / PREVIEW, quality=85)


if __name__ == "__main__":
    main()
