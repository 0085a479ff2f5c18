#include "terminal/device.hpp"

#include <fmt/format.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <cwchar>
#include <ranges>

#include "core/error.hpp"
#include "formats/text.hpp"
#include "store/folders.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace serpiente::terminal {
namespace {

constexpr int escape = 27;
constexpr int focus_lost = KEY_MAX + 1000;  // Past the codes that ncurses gives out.
constexpr std::string_view report_focus = "\033[?1004h";
constexpr std::string_view ignore_focus = "\033[?1004l";

// What it takes to put the terminal back, kept ready for a signal handler.
termios original_modes;
std::array<char, 256> restore_sequence{};

void send(std::string_view bytes) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

void restore_terminal() {
    send(restore_sequence.data());
    tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
}

/// A control sequence from the terminal's description, less any padding; empty if it has none.
std::string capability(const char* name) {
    const char* found = tigetstr(name);
    const std::string_view sequence = found == nullptr ? "" : found;
    return std::string(sequence.substr(0, sequence.find("$<")));
}

bool choose_unicode() {
    if (std::setlocale(LC_CTYPE, "") == nullptr) {
        // Over SSH, the name of a locale often comes along to a machine that does not have it.
        std::string name;
        for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
            if (name.empty()) name = lower_case(environment(variable));
        }
        if (name.ends_with("utf-8") || name.ends_with("utf8")) std::setlocale(LC_CTYPE, "C.UTF-8");
    }
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

int choose_colors() {
    if (!environment("NO_COLOR").empty() || !has_colors() || start_color() == ERR) return 0;
    use_default_colors();
    // With more than 256, only the first eight numbers are those of the usual table.
    if (COLORS == 256) return 256;
    return COLORS >= 8 ? 8 : 0;
}

Key named_key(int code) {
    if (code >= KEY_F(1) && code <= KEY_F(12)) {
        return parse_key(fmt::format("F{}", code - KEY_F0)).value_or(Key::none);
    }
    switch (code) {
            // clang-format off
        case KEY_UP: case KEY_SR: return Key::up;
        case KEY_RIGHT: case KEY_SRIGHT: return Key::right;
        case KEY_DOWN: case KEY_SF: return Key::down;
        case KEY_LEFT: case KEY_SLEFT: return Key::left;
        case KEY_ENTER: case '\r': case '\n': return Key::enter;
        case KEY_BACKSPACE: case '\b': case 127: return Key::backspace;
        case escape: return Key::escape;
        case '\t': return Key::tab;
        case KEY_HOME: return Key::home;
        case KEY_END: return Key::end;
        case KEY_PPAGE: return Key::page_up;
        case KEY_NPAGE: return Key::page_down;
        case KEY_IC: return parse_key("Insert").value_or(Key::none);
        case KEY_DC: return parse_key("Delete").value_or(Key::none);
        default: return Key::none;
            // clang-format on
    }
}

/// After an escape: drops the rest of an unknown key or of Alt with a letter, so that it is not
/// taken for Esc and some steering. False if it was Esc itself.
bool skip_sequence() {
    int next = wgetch(stdscr);
    if (next < ' ' || next > '~') {
        if (next != ERR) ungetch(next);
        return false;
    }
    if (next != '[' && next != 'O') return true;
    do next = wgetch(stdscr);
    while (next >= ' ' && next < '@');
    return true;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view three = bytes.substr(i, 3);
        unsigned group = 0;
        for (std::size_t j = 0; j < 3; ++j) {
            group = group << 8U | (j < three.size() ? static_cast<unsigned char>(three[j]) : 0U);
        }
        for (std::size_t j = 0; j < 4; ++j) {
            text += j <= three.size() ? digits[group >> (18 - 6 * j) & 63U] : '=';
        }
    }
    return text;
}

/// A glyph, or a space if it is one half of a wide character that has lost the other.
Glyph whole_glyph(const Surface& surface, Point p) {
    const auto is_wide = [&](int x) {
        return x >= 0 && wcwidth(static_cast<wchar_t>(surface.at({x, p.y}).character)) == 2;
    };
    const auto is_right_half = [&](int x) {
        return x < surface.bounds().w && surface.at({x, p.y}).character == Glyph::right_half;
    };
    Glyph glyph = surface.at(p);
    if (is_right_half(p.x) ? !is_wide(p.x - 1) : is_wide(p.x) && !is_right_half(p.x + 1))
        glyph.character = U' ';
    return glyph;
}

}  // namespace

Device::Device() : signals_(restore_terminal), abilities_{.unicode = choose_unicode()} {
    tcgetattr(STDIN_FILENO, &original_modes);
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr || capability("cup").empty()) {
        if (screen_ != nullptr) endwin();
        throw Error(
            fmt::format("a terminal of the type {} cannot show the game; set TERM to yours, "
                        "such as xterm-256color",
                        in_quotes(environment("TERM"))));
    }
    abilities_.colors = choose_colors();
    is_xterm_like_ = !capability("kmous").empty();
    std::string undo(is_xterm_like_ ? ignore_focus : "");
    for (const char* name : {"sgr0", "cnorm", "rmkx", "rmcup"}) undo += capability(name);
    undo.copy(restore_sequence.data(), restore_sequence.size() - 1);

    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    typeahead(-1);
    curs_set(0);
    if (environment("ESCDELAY").empty()) set_escdelay(25);
    define_key("\033[O", focus_lost);
    // Arrows come in two forms, and a terminal's description has only one.
    for (char letter = 'A'; const int code : {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT}) {
        for (const char form : {'[', 'O'})
            define_key(std::string{escape, form, letter}.c_str(), code);
        ++letter;
    }

    // Ctrl+S is next to a steering key, and would freeze the picture while the game went on.
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~tcflag_t{IXON};
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
    enter();
}

Device::~Device() {
    leave();
    delscreen(screen_);
}

Point Device::size() { return {COLS, LINES}; }

void Device::show(Surface surface) {
    const auto [left, top, width, height] = surface.bounds();
    for (int y = top; y < height; ++y) {
        const auto same = [&](int x) { return shown_->at({x, y}) == surface.at({x, y}); };
        if (shown_ && std::ranges::all_of(std::views::iota(left, width), same)) continue;
        for (int x = left; x < width; ++x) {
            const auto [character, ink] = whole_glyph(surface, {x, y});
            if (character == Glyph::right_half) continue;
            const std::array<wchar_t, 2> text{static_cast<wchar_t>(character)};
            const attr_t style = (ink.bold ? A_BOLD : 0) | (ink.reverse ? A_REVERSE : 0);
            const int colors = abilities_.colors == 0 ? 0 : alloc_pair(ink.front, ink.back);
            cchar_t cell{};
            setcchar(&cell, text.data(), style, static_cast<short>(std::max(colors, 0)), nullptr);
            mvwadd_wch(stdscr, y, x, &cell);
        }
    }
    wrefresh(stdscr);
    shown_ = std::move(surface);
}

bool Device::copy(std::string_view text) const {
    if (!is_xterm_like_ || environment("TERM").starts_with("linux")) return false;
    send("\033]52;c;" + base64(text) + '\a');
    return true;
}

std::optional<std::variant<Keystroke, FocusLost>> Device::read() {
    wint_t got = 0;
    const int kind = wget_wch(stdscr, &got);
    const int code = static_cast<int>(got);
    if (kind == ERR) return std::nullopt;
    if (kind == KEY_CODE_YES && code == focus_lost) return FocusLost{};
    if (kind == OK && code >= ' ' && code != 127) return Keystroke{.character = got};
    if (code == '\f') enter();  // Ctrl+L.
    if (code == escape && skip_sequence()) return Keystroke{};
    return Keystroke{named_key(code)};
}

bool Device::wait(std::optional<Duration> time) {
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {Signals::descriptor(), POLLIN}}};
    const auto limit =
        std::chrono::ceil<std::chrono::milliseconds>(std::max<Duration>(time.value_or(0s), 0s));
    poll(sources.data(), sources.size(), time ? static_cast<int>(limit.count()) : -1);
    return (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

bool Device::in_background() {
    const pid_t front = tcgetpgrp(STDIN_FILENO);
    return front > 0 && front != getpgrp();
}

void Device::leave() const {
    if (isendwin()) return;
    if (is_xterm_like_) send(ignore_focus);
    flushinp();  // Late steering is not meant for the shell.
    endwin();
}

void Device::enter() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    werase(stdscr);
    clearok(curscr, true);
    wrefresh(stdscr);
    if (is_xterm_like_) send(report_focus);
    shown_.reset();
}

}  // namespace serpiente::terminal
