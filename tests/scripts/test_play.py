"""What ./play does on systems that are not at hand. Their commands are mocks."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOBODY = 65534


class Play(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="señor ")))
        self.home.chmod(0o755)
        shutil.copy(ROOT / "play", self.home)
        shutil.copytree(ROOT / "scripts", self.home / "scripts")
        self.bin = self.home / "bin"
        self.bin.mkdir()
        for name in ["bash", "cat", "dirname", "env", "grep", "readlink", "rm"]:
            (self.bin / name).symlink_to(shutil.which(name))

    def mock(self, name: str, script: str) -> None:
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def mock_failing_apt(self, policy: str = "echo '  Candidate: 3.3.0'") -> None:
        """Nothing is installed. `policy` is what apt-cache does when asked about toml++."""
        self.mock("sudo", 'exec "$@"')
        self.mock("dpkg-query", "exit 1")
        self.mock("apt-get", '[ "$1" = update ]')
        self.mock(
            "apt-cache",
            f"case $2 in libtomlplusplus-dev) {policy};; *) echo '  Candidate: 1:2.0';; esac",
        )

    def complaint(self) -> str:
        """What ./play says to an ordinary user when it cannot go on."""
        result = subprocess.run(
            [self.home / "play"],
            cwd=self.home,
            env={"PATH": str(self.bin)},
            user=NOBODY if os.geteuid() == 0 else None,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        return result.stderr

    def test_a_package_that_apt_lacks_is_named_with_the_supported_releases(self) -> None:
        for policy in ["true", "echo '  Candidate: (none)'"]:
            self.mock_failing_apt(policy)
            said = self.complaint()
            self.assertIn("no package called: libtomlplusplus-dev\n", said)
            self.assertIn("Debian 12 and Debian 13", said)
            self.assertNotIn("apt-get install", said)

    def test_another_failure_of_apt_is_not_blamed_on_the_release(self) -> None:
        self.mock_failing_apt()
        said = self.complaint()
        self.assertIn("Could not install g++ ", said)
        self.assertNotIn("Debian", said)
        self.assertNotIn("apt-get install", said)

    def test_without_sudo_it_gives_the_command_for_root(self) -> None:
        self.mock_failing_apt()
        (self.bin / "sudo").unlink()
        self.assertIn("As root, run: apt-get update && apt-get install g++ ", self.complaint())

    def expect_lists_of_packages(self) -> None:
        said = self.complaint()
        self.assertRegex(said, r"Fedora \(untried\):\n  dnf install .*cli11-devel")
        self.assertRegex(said, r"Arch \(untried\):\n  pacman -S .*sdl2-compat")
        self.assertRegex(said, r"Homebrew \(untried\):\n  brew install .*ncurses")

    def test_with_neither_apt_nor_cmake_it_lists_the_packages(self) -> None:
        self.expect_lists_of_packages()

    def test_when_cmake_misses_a_library_it_lists_the_packages(self) -> None:
        self.mock("cmake", "exit 1")
        self.expect_lists_of_packages()
