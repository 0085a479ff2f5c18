#include "draw/smooth/effects.hpp"

#include <array>

#include "draw/paint/font.hpp"
#include "draw/paint/pen.hpp"
#include "draw/smooth/effects_random.hpp"

namespace serpiente {
namespace {

constexpr float label_life = 0.8F;
constexpr float drag = 5;

/// White text with an even dark outline, in a picture as large as `area`.
Image outlined_text(std::string_view text, Rect area, float size) {
    constexpr int copies = 24;
    Image image(area.w, area.h);
    for (int i = 0; i < copies; ++i) {
        const Vec by = Vec::at_angle(2 * pi * real(i) / copies) * (size / 11);
        draw_text(image.canvas(), text, image.bounds().moved({rounded(by.x), rounded(by.y)}), size,
                  rgb(0x1D3327), Align::centre);
    }
    draw_text(image.canvas(), text, image.bounds(), size, white, Align::centre);
    return image;
}

}  // namespace

void Effects::add_burst(Vec at, Color color, float strength, TimePoint now) {
    constexpr int count = 10;
    EffectsRandom random(now.time_since_epoch().count());
    for (int i = 0; i < count; ++i) {
        const Vec way = Vec::at_angle(2 * pi * (real(i) + random.between(0, 0.7F)) / count);
        particles_.push_back({.born = now,
                              .life = random.between(0.35F, 0.5F),
                              .start = at + way * 0.45F,
                              .velocity = way * (random.between(3, 5.5F) * strength),
                              .fall = 0.5F,
                              .size = random.between(0.09F, 0.15F) * strength,
                              .spin = 0,
                              .color = i % 3 == 0 ? rgb(0xFFF6D0) : color});
    }
}

void Effects::add_debris(Vec at, Color color, int count, TimePoint now) {
    EffectsRandom random(now.time_since_epoch().count(), rounded(at.x), rounded(at.y));
    for (int i = 0; i < count; ++i) {
        const Vec way = Vec::at_angle(2 * pi * (real(i) + random.between(0, 1)) / real(count));
        particles_.push_back({.born = now,
                              .life = random.between(0.4F, 0.65F),
                              .start = at + way * 0.25F,
                              .velocity = way * random.between(2, 3 + real(count) / 3),
                              .fall = 1,
                              .size = random.between(0.13F, 0.22F),
                              .spin = random.between(4, 11),
                              .color = mix(color, black, i % 2 == 0 ? 0 : 0.35F)});
    }
}

void Effects::add_points(Vec at, int points, Direction eater_heading, TimePoint now) {
    if (points == 0) return;
    // Points rise, so they go to one side of a head that is rising too.
    const Vec aside{eater_heading == Direction::up ? 1.2F : 0, 0};
    labels_.push_back({.born = now, .start = at + aside, .text = '+' + std::to_string(points)});
}

void Effects::add_confetti(Point board_size, TimePoint now) {
    constexpr std::array<std::uint32_t, 6> colors{0xFFD044, 0xFF5B45, 0x22D3F5,
                                                  0xF75FD0, 0xFFFFFF, 0x8C7BFF};
    constexpr std::size_t count = 120;
    const Vec size = Vec::of(board_size);
    EffectsRandom random(now.time_since_epoch().count());
    for (std::size_t i = 0; i < count; ++i) {
        const bool left = i % 2 == 0;
        const Vec reach{random.between(0.03F, 0.62F) * size.x * (left ? 1.F : -1.F),
                        -random.between(0.35F, 1.05F) * size.y};
        particles_.push_back({.born = now,
                              .life = random.between(1.5F, 2.3F),
                              .start = {left ? 0 : size.x - 1, size.y - 1},
                              .velocity = reach * drag,
                              .fall = random.between(0.12F, 0.25F) * size.y,
                              .size = 0.011F * std::max(size.x, size.y),
                              .spin = random.between(4, 11),
                              .color = rgb(colors.at(i / 2 % colors.size())),
                              .over_snakes = true});
    }
}

void Effects::update(const Frame& frame, Damage& damage) {
    frame_ = frame;
    std::erase_if(particles_, [&](const Particle& p) { return age(p.born) >= p.life; });
    std::erase_if(labels_, [&](const Label& label) { return age(label.born) >= label_life; });

    std::vector<Rect> places;
    places.reserve(particles_.size() + labels_.size());
    for (Particle& p : particles_) {
        const float t = age(p.born);
        const Vec flown = p.velocity * ((1 - std::exp(-drag * t)) / drag);
        p.pixel = frame.grid.pixel(p.start + flown + Vec{0, p.fall * t});
        places.push_back(Rect::around(p.pixel, 1.3F * p.size * real(frame.grid.cell) + 1));
    }
    for (Label& label : labels_) {
        places.push_back(label.area = box(label));
        if (label.image.height() != label.area.h)
            label.image = outlined_text(label.text, label.area, text_size());
    }
    painted_.move_to(std::move(places), damage);
}

void Effects::paint_particles(Canvas canvas, bool over_snakes) const {
    for (const Particle& particle : particles_) {
        if (particle.over_snakes != over_snakes) continue;
        const float t = age(particle.born);
        const float size =
            particle.size * real(frame_.grid.cell) * (1 - ramp(0.55F, 1, t / particle.life));
        if (!Rect::around(particle.pixel, 1.3F * size).touches(canvas.clip())) continue;
        const float tilt = particle.over_snakes ? 0 : particle.spin;  // Chips start at any angle.
        const Pen pen(canvas, particle.pixel, size, tilt + particle.spin * t / 2);
        if (particle.spin == 0) {
            pen.circle({}, 1, particle.color);
        } else {
            const float h = 0.6F * std::cos(particle.spin * t);
            pen.polygon({{-1, -h}, {1, -h}, {1, h}, {-1, h}}, particle.color);
        }
    }
}

void Effects::paint_over_snakes(Canvas canvas) const {
    paint_particles(canvas, true);
    for (const Label& label : labels_) {
        if (!label.area.touches(canvas.clip())) continue;
        const float opacity = 1 - ramp(0.6F, 1, age(label.born) / label_life);
        canvas.draw(label.image, label.area.corner(), opacity);
    }
}

Rect Effects::box(const Label& label) const {
    const float size = text_size();
    const float rise = 1 - std::exp(-4 * age(label.born));
    const Vec centre = frame_.grid.pixel(label.start) -
                       Vec{0, 0.5F * real(frame_.grid.cell) + size * (0.6F + 0.9F * rise)};
    const int height = rounded(1.3F * size);

    // An image of this height was drawn at this size, so its text need not be measured again.
    const int width = label.image.height() == height
                          ? label.image.width()
                          : rounded(text_width(label.text, size) + size / 2);
    Rect area = Rect::around(centre, 0).centred(width, height);
    const Rect board = frame_.grid.area();
    area.x = std::max(board.x, std::min(area.x, board.right() - area.w));
    area.y = std::max(board.y, area.y);
    return area;
}

float Effects::text_size() const { return std::clamp(0.68F * real(frame_.grid.cell), 16.F, 64.F); }

}  // namespace serpiente
