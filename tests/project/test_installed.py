"""What `meson install` leaves works, and passes its validators."""

import os
import re
import shlex
import tempfile
import unittest
from pathlib import Path

from project import BUILD, EDITOR, SOURCE, run

APP_ID = "app.gridsmith.Gridsmith"


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.stage = cls.scratch / "stage"
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", cls.stage)

    def installed(self, pattern):
        found = list(self.stage.rglob(pattern))
        self.assertEqual(len(found), 1, pattern)
        return found[0]

    def needed_by(self, binary):
        return " ".join(re.findall(r"NEEDED +(.*)", run("objdump", "-p", binary)))

    def test_the_command_line_solves_an_example_without_gtk(self):
        cli = self.installed("bin/gridsmith-cli")
        example = self.installed("examples/meet-the-cameras.gridsmith")
        self.assertEqual(run(cli, "solve", "--case", "1", example, cwd=self.scratch), "13\n")
        self.assertNotRegex(self.needed_by(cli), "gtk|adwaita")

    def test_every_example_and_the_completion_are_there(self):
        self.assertCountEqual(os.listdir(self.installed("gridsmith/examples")),
                              os.listdir(SOURCE / "data" / "examples"))
        self.installed("bash-completion/completions/gridsmith-cli")

    def test_korean_is_there(self):
        locales = self.installed("ko/LC_MESSAGES/gridsmith.mo").parents[2]
        self.assertEqual(run("gettext", "gridsmith", "Surveillance", TEXTDOMAINDIR=locales,
                             LANGUAGE="ko"), "감시")

    def test_man_pages_are_valid(self):
        for name in ["gridsmith-cli", "gridsmith"] if EDITOR else ["gridsmith-cli"]:
            page = self.installed(f"man1/{name}.1")
            self.assertEqual(run("groff", "-man", "-Tutf8", "-ww", "-z", page, stream="stderr"), "")

    def test_the_library_exports_its_header_and_nothing_else(self):
        library = self.installed("libgridsmith.so")
        declared = re.findall(r"\b(gridsmith_\w+) \(", self.installed("gridsmith.h").read_text())
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library)
        self.assertCountEqual(exported.split(), declared)
        self.assertRegex(run("objdump", "-p", library), r"SONAME +libgridsmith\.so\.0\n")
        self.assertNotRegex(self.needed_by(library), "gtk|adwaita|cairo|pango")

    def test_the_documented_example_builds_and_prints_what_the_page_says(self):
        page = (SOURCE / "docs" / "library.md").read_text()
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
        (self.scratch / "example.c").write_text(blocks["c"])
        flags = run("pkg-config", "--cflags", "--libs", "gridsmith",
                    PKG_CONFIG_LIBDIR=self.installed("gridsmith.pc").parent, PKG_CONFIG_PATH="",
                    PKG_CONFIG_SYSROOT_DIR=self.stage, PKG_CONFIG_ALLOW_SYSTEM_CFLAGS="1",
                    PKG_CONFIG_ALLOW_SYSTEM_LIBS="1")
        run(*shlex.split(os.environ["CC"]), "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror",
            "example.c", *shlex.split(flags), "-o", "example", cwd=self.scratch)
        libraries = self.installed("libgridsmith.so.0").parent
        self.assertEqual(run(self.scratch / "example", LD_LIBRARY_PATH=libraries), blocks["text"])

    @unittest.skipUnless(EDITOR, "built without the editor")
    def test_the_desktop_entry_is_valid_and_names_what_is_installed(self):
        entry = self.installed(f"applications/{APP_ID}.desktop")
        self.assertEqual(run("desktop-file-validate", "--no-hints", entry), "")
        keys = dict(re.findall(r"^(.+?)=(.*)", entry.read_text(), re.MULTILINE))
        self.assertEqual(Path(f"{self.stage}{shlex.split(keys['Exec'])[0]}"),
                         self.installed("bin/gridsmith"))
        self.installed(f"hicolor/scalable/apps/{keys['Icon']}.svg")
        self.installed(f"hicolor/symbolic/apps/{keys['Icon']}-symbolic.svg")
        self.assertIn("Comment[ko]", keys)

    @unittest.skipUnless(EDITOR, "built without the editor")
    def test_the_appstream_data_is_valid_and_of_this_version(self):
        metainfo = self.installed(f"metainfo/{APP_ID}.metainfo.xml")
        # From 1.0 on, AppStream asks for a home page, which the project does not have.
        old = "version: 0." in run("appstreamcli", "--version")
        waiver = [] if old else ["--override=url-homepage-missing=info"]
        run("appstreamcli", "validate", "--no-net", *waiver, metainfo)
        version = run(self.installed("bin/gridsmith-cli"), "--version").split()[-1]
        self.assertIn(f'<release version="{version}"', metainfo.read_text())

    @unittest.skipUnless(EDITOR, "built without the editor")
    def test_the_schema_is_valid(self):
        schema = self.installed(f"glib-2.0/schemas/{APP_ID}.gschema.xml")
        run("glib-compile-schemas", "--strict", "--dry-run", schema.parent)

    @unittest.skipUnless(EDITOR, "built without the editor")
    def test_a_document_is_recognised_and_leads_to_the_editor(self):
        share = self.installed(f"mime/packages/{APP_ID}.xml").parents[2]
        only_ours = {"XDG_DATA_HOME": share, "XDG_DATA_DIRS": share, "GIO_USE_VFS": "local"}
        self.assertEqual(run("update-mime-database", share / "mime", stream="stderr", **only_ours),
                         "")
        example = self.installed("examples/floor-plan.gridsmith")
        nameless = self.scratch / "download"
        nameless.write_bytes(example.read_bytes())
        for file in example, nameless:
            info = run("gio", "info", "--attributes=standard::content-type", file, **only_ours)
            self.assertIn("content-type: application/x-gridsmith\n", info)
        run("update-desktop-database", share / "applications")
        self.assertIn(f"application/x-gridsmith={APP_ID}.desktop;",
                      (share / "applications" / "mimeinfo.cache").read_text())
