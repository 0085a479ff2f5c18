#include "web/page_elements.hpp"

#include "app/text/daily_phrases.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "web/item_elements.hpp"

namespace serpiente {
namespace {

/// A list of what `words` says about each of some things. With none, there is no list.
template <typename Things, typename Words>
void add_list_of(Element& parent, Things&& things, Words words) {
    if (things.empty()) return;
    Element& list = parent.add("ul");
    for (const auto& thing : things) list.add("li", words(thing));
}

std::string figure_in_words(const Fact& figure) { return figure.text + ": " + figure.heading; }

std::string keys_in_words(const Hint& hint) {
    std::string words = hint.label + ':';
    for (const KeyCap& key : hint.keys) words += ' ' + key.text;
    return words;
}

/// A button for each key. Those that only move along a menu are left out, as the focus does that.
void add_hint_buttons(Element& parent, const Page& page, const std::vector<Hint>& hints) {
    const bool is_menu = !page.items.empty() && !is_about_board(page);
    for (const Hint& hint : hints) {
        if (hint.snake) {
            parent.add("p", keys_in_words(hint));
            continue;
        }
        for (const KeyCap& key : hint.keys) {
            if (is_menu && Input{key.action}.direction() != Direction::none) continue;
            Element& made = parent.add("button");
            made.stand_for({.part = Target::Part::key, .action = key.action});
            made.add("span", hint.label).set("class", "label");
            if (hint.keys.size() > 1 || hint.label.empty()) {
                made.add("span", key.text);
            } else if (!page.for_finger) {
                made.set("aria-description", key.text);
            }
        }
    }
}

/// Adds what each kind of body, panel and card has to say, besides `Page::text`.
struct BodyWords {
    const Page& page;
    Element& out;

    void operator()(const TitleBody&) const {}
    void operator()(const MessageBody&) const {}
    void operator()(const ReplayBody&) const {}
    void operator()(std::monostate) const {}
    void operator()(const CountdownCard&) const {}

    /// Any other body is only its items and a caption.
    void operator()(const auto& body) const { out.add_text("p", body.caption); }

    void operator()(const HelpBody& help) const {
        for (const Fact& topic : help.topics) {
            Element& section = out.add("section");
            section.add("h2", topic.heading);
            section.add("p", topic.text);
        }
        if (!help.keys.empty()) out.add("h2", tr("Keys"));
        add_list_of(out, help.keys, keys_in_words);
    }

    void operator()(const CampaignBody& campaign) const {
        out.add_text("p", campaign.stars);
        out.add_text("p", campaign.caption);
    }

    void operator()(const CalendarBody& calendar) const {
        out.add_text("p", calendar.streaks);
        add_list_of(out, calendar.twists.members(), twist_line);
        add_list_of(out, calendar.targets, [](const MedalTarget& target) {
            return with_commas({medal_title(target.medal), target.text});
        });
    }

    void operator()(const EditorBody& editor) const {
        out.add("p", editor.status).set("role", "status");
        add_list_of(out, editor.remarks, [](const Remark& remark) { return remark.text; });
    }

    void operator()(const RecordsBody& records) const { std::visit(*this, records.panel); }
    void operator()(const AchievementPanel& panel) const { out.add_text("p", panel.reward); }

    void operator()(const FormBody& form) const {
        out.add_text("p", form.link);
        out.add_text("p", form.caption);
        if (form.problem != page.text()) out.add_text("p", form.problem);
    }

    void operator()(const StatisticsPanel& statistics) const {
        out.add_text("p", with_commas({statistics.caption, statistics.period}));
        add_list_of(out, statistics.chart, [](const StatisticsPanel::Bar& bar) {
            return with_commas({bar.text, bar.best ? tr("Best") : ""});
        });
    }

    void operator()(const GameBody& game) const { std::visit(*this, game.card); }

    void operator()(const PromptCard& prompt) const {
        out.add_text("p", prompt.details);
        add_list_of(out, prompt.twists.members(), twist_line);
        add_hint_buttons(out, page, prompt.keys);
    }

    void operator()(const PauseCard& pause) const {
        add_list_of(out, pause.twists.members(), twist_line);
    }

    void operator()(const ResultCard& result) const {
        if (result.stars > 0) out.add("p", tr("Stars: {} of {}", result.stars, 3));
        out.add_text("p", medal_title(result.medal));
        add_list_of(out, result.facts, figure_in_words);
    }
};

}  // namespace

Element page_elements(const Page& page) {
    Element all{"div"};
    all.set("data-key", page.title);  // Another screen has other elements.
    std::visit(BodyWords{page, all.add("div").set("class", "words")}, page.body);
    all.add(item_elements(page)).set("class", "items");
    add_hint_buttons(all.add("div").set("class", "hints"), page, page.hints);
    return all;
}

bool is_about_board(const Page& page) {
    return page.is<EditorBody>() || (page.has_board() && page.items.empty());
}

}  // namespace serpiente
