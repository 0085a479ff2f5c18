#include "web/item_elements.hpp"

#include <algorithm>

#include "app/text/daily_phrases.hpp"
#include "app/text/translation.hpp"
#include "app/text/twist_phrases.hpp"

namespace serpiente {
namespace {

using Kind = MenuItem::Kind;

const MenuItem& item_at(const Page& page, int index) {
    return page.items.at(static_cast<std::size_t>(index));
}

/// What an item shows with stars, pips, medals and other pictures.
std::string pictures_in_words(const MenuItem& item) {
    switch (item.kind) {
        case Kind::level:
            return with_commas({item.on ? tr("Stars: {} of {}", item.rating.value_or(0), 3) : "",
                                item.snake ? tr("Versus") : "", twists_in_full(item.twists)});
        case Kind::button:
            return item.rating ? tr("Difficulty") + ' ' + tr("{} of {}", *item.rating, 5) : "";
        case Kind::tile:
            return medal_title(item.medal);
        case Kind::day:
        case Kind::entry:
            return item.on && item.medal == Medal::none ? tr("Done") : "";
        default:
            return "";
    }
}

/// The button that has the focus while this item is selected.
Element item_button(const Page& page, int index) {
    const MenuItem& item = item_at(page, index);
    Element made{"button"};
    if (index == page.selected) made.set("class", "selected");
    if (!page.text().starts_with(item.note)) made.set("aria-description", item.note);
    if (item.greyed || (item.kind == Kind::level && !item.on))
        made.set_state("aria-disabled", true);
    return made;
}

/// A button, a switch or a box to tick, with all the item's words.
Element labelled_button(const Page& page, int index) {
    const MenuItem& item = item_at(page, index);
    Element made = item_button(page, index);
    made.stand_for({Target::Part::item, index});
    made.add("span", item.label).set("class", "label");
    Element& value = made.add("span", with_commas({item.value, item.detail})).set("class", "value");
    if (item.kind == Kind::choice) value.set("aria-live", "polite");
    made.add_text("span", pictures_in_words(item));

    if (item.kind == Kind::toggle) made.set("role", "switch").set_state("aria-checked", item.on);
    if (item.kind == Kind::twist) made.set("role", "checkbox").set_state("aria-checked", item.on);
    if (item.kind == Kind::style || item.kind == Kind::tool)
        made.set_state("aria-pressed", item.on);
    return made;
}

/// The arrows come last so that they lie on top. A keyboard has its own, so Tab passes them by.
Element choice_group(const Page& page, int index) {
    const MenuItem& item = item_at(page, index);
    Element group{"div"};
    group.set("role", "group").set("aria-label", item.label.empty() ? item.value : item.label);
    group.add(labelled_button(page, index));
    group.add("button", tr("Previous"))
        .stand_for({Target::Part::less, index})
        .set("tabindex", "-1");
    group.add("button", tr("Next")).stand_for({Target::Part::more, index}).set("tabindex", "-1");
    return group;
}

/// Of three tabs that go round, each of the others is one step from the current one.
Element tab_list(const Page& page, int index) {
    const MenuItem& item = item_at(page, index);
    const auto count = std::ssize(item.cells);
    const auto current = std::ranges::find(item.cells, item.value) - item.cells.begin();
    Element list{"div"};
    list.set("role", "tablist").set("aria-label", page.title);
    for (int i = 0; const std::string& name : item.cells) {
        Element& tab = list.add(i == current ? item_button(page, index) : Element{"button"});
        tab.set("role", "tab").set_state("aria-selected", i == current).add("span", name);
        if (i == current) {
            tab.stand_for({Target::Part::item, index});
        } else {
            const auto step = i == (current + 1) % count ? Target::Part::more : Target::Part::less;
            tab.stand_for({step, index}).set("tabindex", "-1");
        }
        ++i;
    }
    return list;
}

void add_item_lists(Element& parent, const Page& page) {
    for (int index = 0; const MenuItem& item : page.items) {
        parent.add_text("h2", item.heading);
        if (item.kind == Kind::tabs) {
            parent.add(tab_list(page, index++));
            continue;
        }
        if (parent.children.empty() || parent.children.back().tag != "ul") parent.add("ul");
        const auto control = item.kind == Kind::choice ? choice_group : labelled_button;
        parent.children.back().add("li").set("data-key", item.id).add(control(page, index++));
    }
}

/// A table can have thousands of rows, so only those near the selected one are there.
Element table_of_rows(const Page& page, const TableBody& body) {
    constexpr int reach = 50;
    const int count = static_cast<int>(page.items.size());
    Element table{"table"};
    table.set("aria-label", page.title).set("aria-rowcount", std::to_string(count + 1));
    Element& headings = table.add("tr").set("aria-rowindex", "1");
    for (const std::string& heading : body.headings)
        headings.add("th", heading.empty() ? "#" : heading).set("scope", "col");

    const int end = std::min(count, page.selected + reach);
    for (int index = std::max(0, page.selected - reach); index < end; ++index) {
        const std::vector<std::string>& cells = item_at(page, index).cells;
        const std::string number = std::to_string(index + 2);
        Element& row = table.add("tr").set("aria-rowindex", number).set("data-key", "row" + number);
        row.stand_for({Target::Part::item, index});
        for (const std::string& cell : cells) {
            if (row.children.empty()) {
                Element& opener = row.add("td").add(item_button(page, index));
                opener.set("aria-label", with_commas(cells)).text = cell;
            } else {
                row.add("td", cell);
            }
        }
    }
    return table;
}

/// Item 0 chooses the month, and each day that has come is the item with its number.
Element table_of_days(const Page& page, const CalendarBody& calendar) {
    Element table{"table"};
    Element& headings = table.set("aria-label", page.items.front().value).add("tr");
    for (const std::string& name : calendar.weekdays) headings.add("th", name).set("scope", "col");

    for (int day = 1 - calendar.first_weekday; day <= calendar.days; ++day) {
        if (calendar.place_of(day).x == 0) table.add("tr");
        Element& cell = table.children.back().add("td");
        if (day >= std::ssize(page.items)) {
            cell.text = std::to_string(day);
        } else if (day >= 1) {
            cell.add(labelled_button(page, day))
                .set("aria-current", day == calendar.today ? "date" : "");
        }
    }
    return table;
}

}  // namespace

Element item_elements(const Page& page) {
    Element all{"div"};
    if (const auto* table = page.as<TableBody>()) {
        all.add(table_of_rows(page, *table));
    } else if (const auto* calendar = page.as<CalendarBody>()) {
        all.add(choice_group(page, 0));
        all.add(table_of_days(page, *calendar));
    } else {
        add_item_lists(all, page);
    }
    return all;
}

}  // namespace serpiente
