"""The man pages and the completion keep up with --help."""

import re
import unittest

from project import CLI, EDITOR, SOURCE, run

COMMANDS = re.findall(r"^  ([a-z]+) ", run(CLI, "--help"), re.MULTILINE)


def options_in_help(*command):
    return set(re.findall(r"^  (?:-., )?(--[a-z-]+)", run(*command, "--help"), re.MULTILINE))


def options_in_man(page):
    """The options that have an entry, under the first word of each heading."""
    text = (SOURCE / "data" / "man" / page).read_text().replace("\\-", "-")
    options = {}
    for section in re.split(r"^\.S[HS] ", text, flags=re.MULTILINE)[1:]:
        entries = " ".join(re.findall(r"\.TP\n.*", section))
        options[section.split()[0]] = set(re.findall(r"--[a-z-]+", entries))
    return options


def complete(*words):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _gridsmith_cli; printf '%s\\n' "${COMPREPLY[@]}" """
    completion = SOURCE / "data" / "gridsmith-cli.bash"
    return set(run("bash", "-c", script, "-", completion, CLI, *words, LANGUAGE="ko").split())


class ManPages(unittest.TestCase):
    def test_has_exactly_the_commands(self):
        self.assertIn("solve", COMMANDS)
        self.assertCountEqual(filter(str.islower, options_in_man("gridsmith-cli.1")), COMMANDS)

    def test_has_exactly_the_options_of_each_command(self):
        sections = options_in_man("gridsmith-cli.1")
        for command in COMMANDS:
            with self.subTest(command):
                options = options_in_help(CLI, command)
                self.assertIn("--help", options)
                self.assertEqual(options - sections["COMMON"] - sections[command], set())
                self.assertEqual(sections[command] - options, set())

    @unittest.skipUnless(EDITOR, "built without the editor")
    def test_has_exactly_the_options_of_the_editor(self):
        self.assertEqual(options_in_man("gridsmith.1")["OPTIONS"], options_in_help(EDITOR))


class Completion(unittest.TestCase):
    def test_offers_every_command(self):
        self.assertEqual(complete(""), {*COMMANDS, "--help", "--version"})
        self.assertEqual(complete("so"), {"solve"})

    def test_offers_every_option(self):
        for command in COMMANDS:
            with self.subTest(command):
                self.assertEqual(complete(command, "--"), options_in_help(CLI, command))

    def test_offers_the_values_of_a_choice(self):
        self.assertEqual(complete("pack", "--format", ""),
                         {"zip", "fps", "domjudge", "icpc", "dmoj", "cph"})
        self.assertEqual(complete("pack", "--format", "=", "dm"), {"dmoj"})
        self.assertEqual(complete("pack", "--language", ""), {"en", "ko"})
        self.assertEqual(complete("generate", "--kind", "p"), {"princesses"})

    def test_leaves_file_names_to_bash(self):
        self.assertEqual(complete("solve", ""), set())
        self.assertEqual(complete("convert", "--output", ""), set())
