"""Where the build looks for the font."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SEARCH = Path(__file__).resolve().parents[2] / "cmake/font.cmake"


class Font(unittest.TestCase):
    def test_a_users_own_font_is_found_on_macos_and_linux(self) -> None:
        system_folders = ";".join(str(path) for path in Path("/usr/share/fonts").glob("**/"))
        for folder in ["Library/Fonts", ".local/share/fonts"]:
            home = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="señor ")))
            font = home / folder / "Manrope-ExtraBold.ttf"
            font.parent.mkdir(parents=True)
            font.touch()
            script = home / "find.cmake"
            script.write_text(f'include("{SEARCH}")\nmessage("${{SERPIENTE_FONT}}")\n')
            said = subprocess.check_output(
                ["cmake", f"-DCMAKE_IGNORE_PATH={system_folders}", "-P", script],
                env=os.environ | {"HOME": str(home)},
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            self.assertEqual(said, f"{font}\n")
