#include <gmock/gmock.h>

#include <regex>

#include "draw/tour.hpp"

namespace serpiente {
namespace {

/// All that a page says, but for the caps of its hints.
std::string words_of(const Page& page) {
    std::string words = page.title + '\n' + page.text();
    for (const MenuItem& item : page.items) {
        words += '\n' + item.label + '\n' + item.value + '\n' + item.detail + '\n' + item.note;
    }
    for (const Hint& hint : page.hints) words += '\n' + (hint.keys.empty() ? "" : hint.label);
    if (const auto* form = page.as<FormBody>()) words += '\n' + form->caption;
    if (const auto* help = page.as<HelpBody>()) {
        for (const Fact& topic : help->topics) words += '\n' + topic.text;
    }
    return words;
}

void expect_no_page_says(Device device, const std::string& pattern) {
    const std::regex forbidden(pattern, std::regex::icase);
    const auto see = [&](const std::string& name, const Page& page, const Scene&) {
        // These are about the keys that open locks, or are reached only with a keyboard.
        const bool about_keys = page.is<TwistsBody>() || page.is<CampaignBody>() ||
                                name.starts_with("twists-") || name.starts_with("level-") ||
                                name.starts_with("Maze") || name.starts_with("Keys");
        if (about_keys && device != Device::terminal) return;
        const std::string words = words_of(page);
        std::smatch found;
        EXPECT_FALSE(std::regex_search(words, found, forbidden)) << name << ": " << found.str();
    };
    tour("en", see, device);
}

constexpr const char* keyboard_words =
    R"(\bkeys?\b|F11|Ctrl|right button|turns the sound off|To join, press [^A])";

TEST(Wording, AFingerIsToldOfNoKeys) { expect_no_page_says(Device::finger, keyboard_words); }

TEST(Wording, AGamepadIsToldOfNoKeys) { expect_no_page_says(Device::gamepad, keyboard_words); }

TEST(Wording, ATerminalIsOfferedNothingThatNeedsAWindow) {
    expect_no_page_says(Device::terminal, R"(F11|full screen|right button|\bedit(or)?\b)");
}

}  // namespace
}  // namespace serpiente
