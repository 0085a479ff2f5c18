#pragma once

#include "app/screens/play/play_screen.hpp"
#include "app/text/translation.hpp"

namespace serpiente {

/// One person playing for a score. The modes that derive from it add to its result.
class SoloScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

protected:
    /// What the result calls the button that leaves it.
    [[nodiscard]] virtual std::string close_label() const { return tr("Menu"); }

    /// Whether the result has a button to share the game, and what is sent before its link.
    [[nodiscard]] virtual bool offers_sharing() const { return true; }
    [[nodiscard]] virtual std::string words_to_share() const { return ""; }

    void describe_result(Page& page, ResultCard& card) const override {
        if (round->beats_best() && game().status() != Status::won) page.title = tr("A new best!");
        if (round->assisted()) card.text += ' ' + tr("Played with help, so not ranked.");
        page.items = {again_button(), watch_button(), close_button(close_label())};
        if (offers_sharing())
            page.items.insert(page.items.end() - 1, share_button(words_to_share()));
        add_hints(page.hints);
    }
};

}  // namespace serpiente
