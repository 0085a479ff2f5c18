#include "draw/smooth/twists/picture_cache.hpp"

#include <array>

#include "draw/smooth/foods.hpp"
#include "draw/smooth/pictures.hpp"
#include "draw/smooth/twists/art.hpp"

namespace serpiente {
namespace {

constexpr int most_cached_pixels = 3'000'000;
constexpr float outline_width = 0.042F;  // In units of the drawing.

void paint_art(const Pen& pen, const Picture& picture, const SmoothStyle& style) {
    const int look = picture.look;
    const float phase = real(picture.phase) / Picture::phases;
    switch (picture.art) {
        case Art::halo:
            return paint_halo(pen);
        case Art::danger_cell:
            return paint_danger_cell(pen, look);
        case Art::crate_mark:
            return paint_crate_mark(pen, look);
        case Art::floor_arrow:
            return paint_floor_arrow(pen, rgb(0x2F8FFF));
        case Art::warp_hole:
            return paint_warp_hole(pen, look, phase);
        case Art::speed_lines:
            return paint_speed_lines(pen, phase);
        case Art::statue:
            return paint_statue(pen, static_cast<unsigned>(look), picture.phase);
        case Art::stone:
            return paint_stone(pen, look != 0);
        case Art::rotten_fruit:
            return paint_rotten_fruit(pen);
        case Art::mine:
            return paint_mine(pen, look);
        case Art::lock:
            return paint_lock(pen, look, style);
        case Art::crate:
            return paint_crate(pen, look);
        case Art::toadstool:
            return paint_toadstool(pen);
        case Art::wings:
            return paint_wings(pen, phase);
        case Art::food:
        case Art::spoiling_food:
            return paint_food(pen, style);
        case Art::rot_warning:
            return paint_rot_warning(pen, phase);
        case Art::magnet_pull:
            return paint_magnet_pull(pen, phase);
        case Art::shields:
            return paint_shields(pen, static_cast<unsigned>(look));
        case Art::pair_badge:
            return paint_pair_badge(pen, look);
        case Art::key:
            return paint_key(pen, look);
        case Art::extra:
            return paint_extra(pen, static_cast<std::size_t>(look), phase, style);
        case Art::power:
            return paint_power(pen, static_cast<powers::Power>(look), phase);
        case Art::blast:
            return paint_blast(pen, phase);
        case Art::ring:
            return paint_ring(pen);
        case Art::pointer:
            return paint_pointer(pen);
        case Art::bubbles:
            return paint_bubbles(pen, phase);
        case Art::lotus:
            return paint_lotus(pen);
        case Art::icon:
            return paint_twist_symbol(pen, static_cast<TwistId>(look));
    }
}

/// Light and fire have no outline, and fruit looks as it does in every other game.
bool has_outline(Art art) {
    constexpr std::array bare{Art::halo,  Art::danger_cell, Art::speed_lines,
                              Art::blast, Art::food,        Art::extra};
    return std::ranges::find(bare, art) == bare.end();
}

bool casts_shadow(Art art) { return art >= Art::statue && art <= Art::power; }

void turn_brown(Image& image) {
    for_each_point(image.bounds(), [&](Point p) {
        const Color pixel = image.at(p);
        image.at(p) = mix(pixel, art_color::mould.faded(real(pixel.alpha()) / 255), 0.7F);
    });
}

/// The outline is the drawing's silhouette, laid down at points all round a small circle.
Image outlined(const Image& drawing, const Picture& picture, const SmoothStyle& style) {
    constexpr int points = 12;
    std::vector<std::uint8_t> silhouette;
    silhouette.reserve(drawing.pixels().size());
    for (const Color pixel : drawing.pixels())
        silhouette.push_back(static_cast<std::uint8_t>(pixel.alpha()));

    Image image(drawing.width(), drawing.height());
    const auto lay = [&](Vec by, Color color) {
        image.canvas().stencil(image.bounds().moved({rounded(by.x), rounded(by.y)}), silhouette,
                               color);
    };
    const float size = real(picture.size);
    if (casts_shadow(picture.art)) lay({0, 0.12F * size}, black.faded(style.shadow_opacity));
    const bool bright = style.high_contrast && picture.art != Art::icon;
    const float width = std::max(outline_width * size, 0.6F);
    for (int i = 0; i < points; ++i)
        lay(Vec::at_angle(2 * pi * real(i) / points) * width, bright ? white : art_color::ink);
    image.canvas().draw(drawing, {});
    return image;
}

Rect painted_part(const Image& image) {
    Rect part;
    for_each_point(image.bounds(), [&](Point p) {
        if (image.at(p).alpha() != 0) part = part | Rect{p.x, p.y, 1, 1};
    });
    return part;
}

}  // namespace

void PictureCache::draw(Canvas canvas, const Picture& picture, Point centre, float opacity) {
    const Entry& entry = find(picture);
    canvas.draw(entry.image, entry.bounds.corner() + centre, opacity);
}

const PictureCache::Entry& PictureCache::find(const Picture& picture) {
    if (pixel_count_ > most_cached_pixels || fruit_ != style_->fruit) {
        entries_.clear();
        pixel_count_ = 0;
        fruit_ = style_->fruit;
    }
    if (const auto found = entries_.find(picture); found != entries_.end()) return found->second;

    const int reach = picture.reach();
    Image image(2 * reach, 2 * reach);
    const float angle = 2 * pi * real(picture.angle) / Picture::turn;
    paint_art(Pen(image.canvas(), image.bounds().centre(), real(picture.size), angle), picture,
              *style_);
    if (picture.art == Art::spoiling_food) turn_brown(image);
    if (has_outline(picture.art)) image = outlined(image, picture, *style_);

    const Rect part = painted_part(image);
    pixel_count_ += part.area();
    return entries_[picture] = {image.part(part), part.moved({-reach, -reach})};
}

}  // namespace serpiente
