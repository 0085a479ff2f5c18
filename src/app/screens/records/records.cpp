#include "app/screens/records/records.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/text/translation.hpp"

namespace serpiente {

bool TabScreen::handle(Input input) {
    const int across = offset(input.direction()).x;
    if (across == 0) return false;
    context.play(SoundEffect::menu_move);
    change_tab(across);
    return true;
}

Page TabScreen::tab_page(const std::string& use) const {
    MenuItem tabs{.kind = MenuItem::Kind::tabs,
                  .cells = {tr("Games"), tr("Achievements"), tr("Mazes")},
                  .activate = [](Screen& screen) { screen.selected = {1}; },
                  .adjust = method(&TabScreen::change_tab)};
    tabs.value = tabs.cells.at(static_cast<std::size_t>(tab_));

    using enum Action;
    Page page{.title = tr("Records"), .items = {std::move(tabs)}};
    page.hints = {context.keys.hint({up, down, left, right}, tr("Choose"))};
    if (!use.empty()) page.hints.push_back(context.keys.hint({confirm}, use));
    page.hints.push_back(context.keys.hint({back}, tr("Back")));
    return page;
}

std::size_t TabScreen::chosen(std::size_t count) const {
    return std::clamp<std::size_t>(static_cast<std::size_t>(selected.index), 1, count) - 1;
}

void TabScreen::change_tab(int delta) {
    constexpr std::array makers{records_screen, achievements_screen, own_mazes_screen};
    auto next =
        makers.at(cycle_index(static_cast<std::size_t>(tab_), delta, makers.size()))(context);
    context.navigator.close();
    context.navigator.open(std::move(next));
}

void offer_to_delete(Context& context, Worker& worker, const Deletion& deletion) {
    const auto work = [erase = deletion.erase] {
        erase();
        return true;
    };
    const auto finish = [&context, afterwards = deletion.afterwards](bool) {
        if (afterwards) afterwards();
        context.navigator.close();
    };
    const auto remove = [&context, &worker, work, finish] {
        change_file(context, worker, work, finish,
                    notice_on_error(context, tr("It cannot be deleted.")));
    };
    context.navigator.open(question_screen(context, deletion.question,
                                           {button(tr("Cancel"), deletion.subject, {}),
                                            button(tr("Delete"), deletion.warning, remove)},
                                           deletion.game, deletion.maze));
}

}  // namespace serpiente
