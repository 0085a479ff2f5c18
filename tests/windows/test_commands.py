"""What is in the zip, and what its commands do at a prompt and through pipes."""

import os
import pty
import re
import shutil
import subprocess
from contextlib import suppress

from desktop import PATIENCE, PROGRAM
from wine import FOREIGN, ROOT, SAMPLES, WINE, WineTest


class Commands(WineTest):
    def test_the_program_needs_only_windows_and_opens_no_console(self) -> None:
        dump = self.call("x86_64-w64-mingw32-objdump", "-p", "serpiente.exe").decode()
        self.assertRegex(dump, r"Subsystem\s+0+2\s+\(Windows GUI\)")
        system = "advapi32 dinput8 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32"
        system += " user32 version winmm ws2_32 mswsock iphlpapi"
        needed = set(re.findall(r"dll name: (\S+)\.dll", dump.lower()))
        self.assertIn("kernel32", needed)
        self.assertLessEqual(needed, set(system.split()))

    def test_its_sdl_waits_without_the_coarse_timer_of_windows(self) -> None:
        """SDL 2.26 waits for events with SetTimer, and never calls this function."""
        dump = self.call("x86_64-w64-mingw32-objdump", "-p", "serpiente.exe").decode()
        self.assertIn("MsgWaitForMultipleObjects", dump.split())

    def test_it_has_an_icon_and_asks_for_real_pixels(self) -> None:
        resources = self.call("x86_64-w64-mingw32-windres", "-O", "rc", "serpiente.exe").decode()
        self.assertRegex(resources, r"RT_GROUP_ICON")
        self.assertIn(b">PerMonitorV2<", (self.home / "serpiente.exe").read_bytes())

    def test_the_licences_come_with_it(self) -> None:
        text = (self.unpacked / "LICENCES.txt").read_text()
        names = ["Serpiente", "SDL", "Manrope", "fmt", "qrcodegen", "CLI11", "Boost", "MinGW-w64"]
        for name in names:
            self.assertRegex(text, f"=== .*{name}")

    def test_the_site_comes_with_it_unaltered(self) -> None:
        site = self.unpacked / "site"
        built = sorted((ROOT / "dist/web").iterdir())
        self.assertCountEqual([path.name for path in site.iterdir()], [path.name for path in built])
        for path in built:
            self.assertEqual((site / path.name).read_bytes(), path.read_bytes(), path.name)
        self.assertTrue((site / "serpiente.wasm").is_file())
        self.assertIn("=== Emscripten", (site / "licences.txt").read_text("utf-8"))

    def test_the_golden_recordings_give_the_same_results(self) -> None:
        for path in SAMPLES.rglob("*.replay"):
            shutil.copy(path, self.home / f"{FOREIGN} {path.name}")
        names = sorted(path.name for path in self.home.glob("*.replay"))
        self.assertGreaterEqual(len(names), 10)
        result = self.windows("serpiente.exe", "verify", "*.replay")
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        self.assertCountEqual(
            result.stdout.split(b"\n"), self.call(PROGRAM, "verify", *names).split(b"\n")
        )

    def test_a_bot_plays_through_pipes_and_its_game_verifies_on_linux(self) -> None:
        for program in ["serpiente.exe", "serpiente.com"]:
            name = f"{FOREIGN} {program}.replay"
            keys = b"U\r\n.\nL\n" + b".\n" * 100
            result = self.windows(program, "sim", "--seed", 7, "--record", name, keys=keys)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual(result.stdout, self.call(PROGRAM, "replay", "--json", name))
            self.assertIn(b": ok, lost ", self.call(PROGRAM, "verify", name))

    def test_the_autopilot_plays_the_same_games(self) -> None:
        words = ["solve", "--rules", "pure", "--size", "8x8", "--seed", 1, "--games", 3, "--json"]
        self.assertEqual(self.windows("serpiente.exe", *words).stdout, self.call(PROGRAM, *words))

    def test_a_reader_that_leaves_early_is_no_error(self) -> None:
        with subprocess.Popen(
            [WINE, "serpiente.exe", "replay", "--json", SAMPLES / "pure.replay"],
            cwd=self.home,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            self.assertTrue(process.stdout.readline().startswith(b"{"))
            process.stdout.close()
            self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, b""))

    def test_errors_name_their_cause_and_set_the_status(self) -> None:
        for program in ["serpiente.exe", "serpiente.com"]:
            result = self.windows(program, "verify", f"{FOREIGN}.replay")
            message = f"serpiente: {FOREIGN}.replay: cannot open it: No such file or directory\n"
            self.assertEqual((result.returncode, result.stderr.decode()), (1, message))
            self.assertEqual(self.windows(program, "--nonsense").returncode, 2)

    def test_there_is_no_terminal_game_and_it_says_so(self) -> None:
        result = self.windows("serpiente.exe", "--terminal")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot play in a terminal", result.stderr)

    def test_output_reaches_a_prompt(self) -> None:
        shutil.copy(SAMPLES / "win.replay", self.home / "ñЖ.replay")
        for command, words in [
            ("serpiente verify ñЖ.replay", "ñЖ.replay: ok, won"),
            ("serpiente.exe --version", "serpiente 1."),
            ("serpiente.exe verify ñ", "serpiente: ñ: cannot open it"),
        ]:
            self.assertIn(words, self.at_prompt(*command.split()))

    def at_prompt(self, *command: str) -> str:
        """Wine makes a console of a terminal. Returns its text, less the moves of the cursor."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        line = [WINE, "cmd", "/c", *command]
        subprocess.run(
            line, cwd=self.home, env=self.environment, timeout=PATIENCE, check=False, **streams
        )
        os.close(theirs)
        seen = b""
        with suppress(OSError):  # That is how a terminal says that it has no more.
            while more := os.read(ours, 4096):
                seen += more
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", seen.decode().replace("\x1b[1C", " "))

    def test_a_screenshot_is_the_same_picture(self) -> None:
        words = ["replay", SAMPLES / "classic.replay", "--theme", "pixel", "--screenshot"]
        self.windows("serpiente.exe", *words, f"{FOREIGN}.png")
        self.call(PROGRAM, *words, "linux.png")
        theirs, ours = ((self.home / f"{name}.png").read_bytes() for name in [FOREIGN, "linux"])
        self.assertEqual(theirs, ours)
