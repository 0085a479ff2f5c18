#pragma once

#include "draw/gif.hpp"
#include "draw/paint/image.hpp"

namespace serpiente {

/// Paints a part of a game at the game's own speed, with its score panel. The game stands still for
/// a moment before the first step, and for longer after the last.
class GifFrames {
public:
    /// A GIF counts in hundredths of a second, and browsers honour two or more.
    static constexpr std::chrono::milliseconds usual_frame_time{30};

    GifFrames(std::shared_ptr<VerifiedGame> recorded, StepRange steps, Theme theme,
              SnakeStyle style);

    /// Paints the next frame, and returns the parts of the picture that may have changed.
    Damage paint_next();

    [[nodiscard]] const Image& picture() const { return picture_; }
    [[nodiscard]] std::chrono::milliseconds frame_time() const { return frame_time_; }

    /// How many of the frames are painted, from 0 to 1.
    [[nodiscard]] float progress() const { return real(frames_painted_) / real(frames_); }
    [[nodiscard]] bool at_end() const { return frames_painted_ == frames_; }

    /// Goes back to the first frame.
    void rewind();

    /// Makes the board about this much smaller each way or, if its cells are as small as they may
    /// be, halves the rate of frames. Then it rewinds. Returns false if it can do neither.
    bool shrink(float factor);

private:
    void lay_out(int cell);
    void take_due_steps();
    [[nodiscard]] Scene scene() const;
    void paint(Canvas canvas);

    std::shared_ptr<VerifiedGame> recorded_;
    StepRange steps_;
    Theme theme_;
    SnakeStyle style_;
    std::vector<std::string> names_;
    std::vector<SnakeStyle> looks_;
    Game game_;

    Image picture_;
    Grid grid_;
    Rect panel_;
    std::vector<Rect> field_places_;
    std::vector<HudField> fields_;

    std::chrono::milliseconds frame_time_ = usual_frame_time;
    int frames_ = 0;
    int frames_painted_ = 0;
    TimePoint now_;  // It runs on through a rewind, since a view expects time to go forward.
    TimePoint step_began_;
    TimePoint step_ends_;
};

/// How long these steps take to play.
Duration playing_time(VerifiedGame& game, StepRange steps);

}  // namespace serpiente
