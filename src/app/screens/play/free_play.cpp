#include "app/screens/loading.hpp"
#include "app/screens/play/solo_screen.hpp"
#include "app/text/phrases.hpp"

namespace serpiente {
namespace {

/// A plain game, or a race against a ghost.
class FreePlayScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

private:
    void describe_result(Page& page, ResultCard& card) const override {
        if (round->ghost()) card.text += ' ' + race_verdict(game(), round->ghost()->last());
        SoloScreen::describe_result(page, card);
        if (request.header.mode != Mode::free || (snake().score == 0 && !round->best())) return;
        const auto after_watch = page.items.begin() + 2;
        page.items.insert(after_watch,
                          button(tr("Race your best"), method(&FreePlayScreen::race_best)));
    }

    /// The best is this game, unless an earlier one stands above it.
    void race_best() {
        auto read = read_round();
        const auto& best = round->best();
        const std::int64_t milliseconds = game().milliseconds();
        if (best &&
            std::pair(best->score, milliseconds) >= std::pair(snake().score, best->milliseconds)) {
            read = std::bind_front(load_recording, context.storage.folders.games() / best->file);
        }
        load_verified(context, std::move(read), [this](std::shared_ptr<VerifiedGame> ghost) {
            PlayRequest race = race_against(std::move(ghost));
            race.record = request.record;
            request = std::move(race);
            start();
        });
    }
};

}  // namespace

std::unique_ptr<Screen> free_play_screen(Context& context, PlayRequest request) {
    return std::make_unique<FreePlayScreen>(context, std::move(request));
}

}  // namespace serpiente
