"""The installed editor does its main job with no build folder in sight."""

import os
import subprocess

from harness import WindowTest


class Installed(WindowTest):
    def test_opens_an_installed_example_and_follows_an_edit(self):
        stage = self.folder / "stage"
        subprocess.run(["meson", "install", "-C", os.environ["BUILD_ROOT"], "--no-rebuild",
                        "--quiet", "--destdir", stage], check=True, stdout=subprocess.DEVNULL)
        # A staged install leaves the schema for the package manager to compile.
        schemas = next(stage.rglob("glib-2.0/schemas"))
        subprocess.run(["glib-compile-schemas", schemas], check=True)

        self.program = next(stage.rglob("bin/gridsmith"))
        app = self.start(next(stage.rglob("meet-the-cameras.gridsmith")),
                         GSETTINGS_SCHEMA_DIR=schemas)
        app.find("Fewest blind cells: 13")
        app.board(8, 8).click(1, 1)
        app.find("Fewest blind cells: 12")
