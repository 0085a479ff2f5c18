#include <algorithm>
#include <random>
#include <utility>

#include "app/screens/loading.hpp"
#include "app/screens/menus/twist_demo.hpp"
#include "app/screens/screens.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"
#include "play/new_game.hpp"

namespace serpiente {
namespace {

std::string chosen_twists_note(TwistSet twists) {
    return twists.empty() ? tr("Each twist adds a rule. Choose as many as you like.")
                          : twists_in_full(twists);
}

/// Every twist, in order, and then three buttons.
class TwistPicker : public Screen {
public:
    TwistPicker(Context& shared, TwistSet chosen, std::vector<Refusal> unsuited,
                std::function<void(TwistSet)> set)
        : Screen(shared), chosen_(chosen), unsuited_(std::move(unsuited)), set_(std::move(set)) {}

    /// The demo is of the selected twist or, on a button, of all that are ticked.
    bool update() override {
        const auto twist = selected_twist();
        const TwistSet shown = twist ? TwistSet{*twist} : chosen_;
        if (!demo_ || demo_->twists() != shown)
            demo_.emplace(shown, context.now, context.settings().reduced_motion);
        return false;
    }

    [[nodiscard]] Page page() const override {
        const auto twist = selected_twist();
        const std::string all = chosen_.empty() ? tr("No twists") : twists_title(chosen_);
        const auto refusal = twist ? refusal_of(*twist, chosen_) : std::nullopt;
        Page page{.title = tr("Twists"),
                  .body = TwistsBody{.caption = twist ? twist_title(*twist) : all,
                                     .problem = refusal ? refusal_note(*refusal) : ""},
                  .columns = 3};
        for (const TwistId each : all_twists) page.items.push_back(twist_item(each));
        page.items.insert(page.items.end(),
                          {button(tr("Surprise me"), tr("Two or three that can be played here."),
                                  method(&TwistPicker::choose_at_random)),
                           button(tr("None"), tr("Takes every tick away."),
                                  method(&TwistPicker::choose, TwistSet())),
                           button(tr("Done"), chosen_twists_note(chosen_),
                                  [this] { context.navigator.close(); })});

        using enum Action;
        page.hints = {context.keys.hint({up, down, left, right}, tr("Choose")),
                      context.keys.hint({confirm}, tr("Select")),
                      context.keys.hint({back}, tr("Back"))};
        return page;
    }

    [[nodiscard]] Scene scene() const override {
        return demo_ ? demo_->scene(context.now) : Scene{};
    }

    bool advance() override {
        if (demo_) demo_->advance(context.now);
        return false;
    }

    [[nodiscard]] std::optional<TimePoint> deadline() const override {
        return demo_ ? demo_->deadline() : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<TwistId> selected_twist() const {
        const auto place = static_cast<std::size_t>(selected.index);
        return place < all_twists.size() ? std::optional(all_twists.at(place)) : std::nullopt;
    }

    /// Why a twist cannot join `others` in this game, if it cannot.
    [[nodiscard]] std::optional<Refusal> refusal_of(TwistId twist, TwistSet others) const {
        const auto found = std::ranges::find(unsuited_, twist, &Refusal::twist);
        return found != unsuited_.end() ? *found : find_clash(others.with(twist));
    }

    /// One that was ticked for another maze can always be unticked.
    [[nodiscard]] MenuItem twist_item(TwistId twist) const {
        MenuItem item{.kind = MenuItem::Kind::twist,
                      .label = twist_title(twist),
                      .on = chosen_.has(twist),
                      .twist = twist,
                      .greyed = refusal_of(twist, chosen_).has_value(),
                      .note = twist_note(twist)};
        if (item.on || !item.greyed)
            item.activate = method(&TwistPicker::choose, chosen_.with(twist, !item.on));
        return item;
    }

    void choose(TwistSet twists) {
        chosen_ = twists;
        set_(twists);
    }

    /// Zen is left out, since it takes the danger from all the others.
    void choose_at_random() {
        std::mt19937_64 random(random_seed());
        auto shuffled = all_twists;
        std::ranges::shuffle(shuffled, random);
        const int wanted = std::uniform_int_distribution(2, 3)(random);
        TwistSet twists;
        for (const TwistId twist : shuffled) {
            if (twists.count() < wanted && twist != TwistId::zen && !refusal_of(twist, twists))
                twists = twists.with(twist);
        }
        choose(twists);
    }

    TwistSet chosen_;
    std::vector<Refusal> unsuited_;
    std::function<void(TwistSet)> set_;
    std::optional<TwistDemo> demo_;
};

}  // namespace

MenuItem twists_item(TwistSet twists, Handler<> open_picker) {
    MenuItem item = button(tr("Twists"), chosen_twists_note(twists), std::move(open_picker));
    item.id = "twists";
    item.value = twists.empty() ? tr("None") : twists_title(twists);
    return item;
}

OnError explain_failed_start(Context& context, Selection& selected) {
    return [&context, &selected](const Error& error) {
        if (error.is_about_twist()) {
            selected = {.id = "twists"};
        } else {
            context.notices.show_error(tr("This game cannot be played in this maze."),
                                       error.message());
        }
    };
}

void open_twist_picker(Context& context, const GameChoice& game,
                       std::function<MazeEntry()> read_maze,
                       const std::function<void(TwistSet)>& set) {
    const auto find = [game, read = std::move(read_maze)] {
        return find_unsuited_twists(game, read());
    };
    const auto open = [&context, chosen = game.twists, set](std::vector<Refusal>& unsuited) {
        context.navigator.open(
            std::make_unique<TwistPicker>(context, chosen, std::move(unsuited), set));
    };
    load(context, context.storage.maze_worker, find, open,
         notice_on_error(context, tr("This game cannot be played in this maze.")));
}

}  // namespace serpiente
