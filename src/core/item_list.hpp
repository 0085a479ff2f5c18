#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <ranges>
#include <utility>
#include <vector>

#include "core/item.hpp"

namespace serpiente {

/// The cells of an item's neighbours in an ItemList.
struct ItemLinks {
    Cell older = 0;
    Cell newer = 0;
};

/// Goes through the items of one kind, from the oldest to the newest.
class ItemIterator {
public:
    using value_type = Item;
    using difference_type = std::ptrdiff_t;

    ItemIterator() = default;
    ItemIterator(const Item* items, const ItemLinks* links, Cell cell)
        : items_(items), links_(links), cell_(cell) {}

    const Item& operator*() const { return items_[cell_]; }
    const Item* operator->() const { return &**this; }
    /// The item's cell, without fetching the item.
    [[nodiscard]] Cell cell() const { return cell_; }
    ItemIterator& operator++() { return *this = {items_, links_, links_[cell_].newer}; }
    ItemIterator& operator--() { return *this = {items_, links_, links_[cell_].older}; }
    ItemIterator operator++(int) { return std::exchange(*this, ++ItemIterator(*this)); }
    ItemIterator operator--(int) { return std::exchange(*this, --ItemIterator(*this)); }

    friend bool operator==(const ItemIterator&, const ItemIterator&) = default;

private:
    const Item* items_ = nullptr;
    const ItemLinks* links_ = nullptr;
    Cell cell_ = 0;
};

/// The items on a board, kind by kind and oldest first. Finding, adding or removing one takes
/// constant time and allocates nothing, because these are linked lists with a node for every cell.
class ItemList {
public:
    using Range =
        std::ranges::subrange<ItemIterator, ItemIterator, std::ranges::subrange_kind::sized>;

    explicit ItemList(Cell cell_count)
        : items_(cell_count), links_(cell_count + item_kinds.size()) {
        for (const ItemKind kind : item_kinds) {
            link(end_of(kind), end_of(kind));
            update_summary(kind, 0);
        }
    }

    [[nodiscard]] Range of_kind(ItemKind kind) const {
        const auto [oldest, count] = summaries_[static_cast<std::size_t>(kind)];
        return {ItemIterator(items_.data(), links_.data(), oldest),
                ItemIterator(items_.data(), links_.data(), end_of(kind)), std::size_t{count}};
    }

    /// Asks the processor to fetch what removing the item in this cell will read.
    [[gnu::always_inline]] void prefetch(ItemKind kind, Cell cell) const {
        __builtin_prefetch(&items_[cell]);
        __builtin_prefetch(&links_[cell]);
        __builtin_prefetch(&links_[end_of(kind)]);
    }

    /// The item that was last put over this cell. It can still be read after it has been removed.
    [[nodiscard]] const Item& over(Cell cell) const { return items_[items_[cell].cell]; }

    /// Notes that an item covers this cell too, besides its top left one.
    void cover(Cell cell, const Item& item) { items_[cell] = item; }

    void add(const Item& item) {
        const Cell end = end_of(item.kind);
        cover(item.cell, item);
        link(links_[end].older, item.cell);
        link(item.cell, end);
        update_summary(item.kind, +1);
    }

    /// Puts an item of the same kind in the place in the list of the one whose cell is `old`.
    void replace(Cell old, const Item& item) {
        const auto [older, newer] = links_[old];
        cover(item.cell, item);
        link(older, item.cell);
        link(item.cell, newer);
        update_summary(item.kind, 0);
    }

    void remove(const Item& item) {
        const auto [older, newer] = links_[item.cell];
        assert(links_[older].newer == item.cell && "the item is in the list");
        link(older, newer);
        update_summary(item.kind, -1);
    }

private:
    /// What is asked most often of a kind's list. It is kept here, where it is seldom a cache miss.
    struct Summary {
        Cell oldest = 0;
        std::uint32_t count = 0;
    };

    /// Each kind has one more node, past the cells, which joins the ends of its list into a ring.
    [[nodiscard]] Cell end_of(ItemKind kind) const {
        return static_cast<Cell>(links_.size() - 1 - static_cast<std::size_t>(kind));
    }

    void link(Cell older, Cell newer) {
        links_[older].newer = newer;
        links_[newer].older = older;
    }

    void update_summary(ItemKind kind, int added) {
        Summary& summary = summaries_[static_cast<std::size_t>(kind)];
        summary = {links_[end_of(kind)].newer, summary.count + static_cast<std::uint32_t>(added)};
    }

    std::vector<Item> items_;  // For each cell. Apart from the links, so that those fit in a cache.
    std::vector<ItemLinks> links_;
    std::array<Summary, item_kinds.size()> summaries_{};
};

}  // namespace serpiente
