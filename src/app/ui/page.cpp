#include "app/ui/page.hpp"

#include <algorithm>
#include <utility>

namespace serpiente {

std::vector<std::vector<int>> Page::rows() const {
    std::vector<std::vector<int>> result;
    bool open = false;
    for (int i = 0; const MenuItem& item : items) {
        if (!open || item.wide || !item.heading.empty()) result.emplace_back();
        result.back().push_back(i++);
        open = !item.wide && std::ssize(result.back()) < columns;
    }
    return result;
}

std::string Page::text() const {
    if (const auto* form = as<FormBody>()) return form->problem;
    if (const auto* message = as<MessageBody>()) return message->text;
    if (const auto* records = as<RecordsBody>()) {
        std::string words;
        if (const auto* statistics = std::get_if<StatisticsPanel>(&records->panel)) {
            for (const Fact& fact : statistics->figures)
                words += fact.text + ' ' + fact.heading + '\n';
        }
        return words;
    }
    if (is<StylesBody>()) return selected_item()->note;
    if (const auto* calendar = as<CalendarBody>()) return calendar->caption + '\n' + calendar->note;
    if (const auto* twists = as<TwistsBody>())
        return selected_item()->note + (twists->problem.empty() ? "" : '\n' + twists->problem);
    if (const auto* editor = as<EditorBody>()) return editor->tip;
    if (const auto* replay = as<ReplayBody>()) return replay->caption + replay->notes;
    if (const auto* prompt = as<PromptCard>()) return prompt->text;
    if (const auto* pause = as<PauseCard>()) return pause->text;
    if (const auto* result = as<ResultCard>()) return result->text;
    return "";
}

Selection Page::resolve(const Selection& selection) const {
    if (items.empty()) return {};
    auto item =
        items.begin() + std::clamp<std::ptrdiff_t>(selection.index, 0, std::ssize(items) - 1);
    if (!selection.id.empty()) item = std::ranges::find(items, selection.id, &MenuItem::id);
    if (item == items.end()) item = items.begin();
    return {static_cast<int>(item - items.begin()), item->id};
}

const MenuItem* Page::selected_item() const {
    return items.empty() ? nullptr : &items.at(static_cast<std::size_t>(selected));
}

MenuItem button(std::string label, Handler<> activate) {
    return {.label = std::move(label), .activate = std::move(activate)};
}

MenuItem button(std::string label, std::string note, Handler<> activate) {
    return {.label = std::move(label), .note = std::move(note), .activate = std::move(activate)};
}

MenuItem choice(std::string label, std::string value, std::string note, Handler<int> adjust) {
    return {.kind = MenuItem::Kind::choice,
            .label = std::move(label),
            .value = std::move(value),
            .note = std::move(note),
            .adjust = std::move(adjust)};
}

MenuItem toggle(std::string label, bool on, std::string note, const Handler<bool>& set) {
    return {.kind = MenuItem::Kind::toggle,
            .label = std::move(label),
            .on = on,
            .note = std::move(note),
            .adjust = [set, on](Screen& screen, int) { set(screen, !on); }};
}

}  // namespace serpiente
