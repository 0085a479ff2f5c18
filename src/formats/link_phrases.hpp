#pragma once

#include <array>
#include <string_view>

namespace serpiente {

/// The phrases that a link writes as one byte each. Links that people have sent depend on this
/// list and its order, so it never changes. A line that is not here is only written at more length.
inline constexpr auto link_phrases = std::to_array<std::string_view>({
    // Grids.
    "..",
    "...",
    "....",
    "......",
    "........",
    "############",
    "##",
    "###",
    "\ngrid = ",
    "#\ngrid = #",
    "name = ",
    "\ndifficulty = ",
    // Labels.
    "serpiente replay 1\ndate = 20",
    "Z\nmode = free\nplayer = ",
    "Z\nmode = daily\nlevel = 20",
    "Z\nmode = campaign\nlevel = ",
    "Z\nmode = ghost\nplayer = ",
    "\nplayer = ",
    "Player",
    "\nsnakes = 1\nmaze = ",
    "Empty field",
    // Rules.
    "\nrules = classic\nrules-version = ",
    "\nrules = pure\nrules-version = ",
    "\nfood-size = 1\nfoods = 1\ngrowth = ",
    "\npoints = ",
    "\nspeed = 4\nstep-ms = 130\ngoal = ",
    "\nspeed = ",
    "\nstep-ms = ",
    "\ngoal = ",
    "\nstep-limit = 0",
    "\nextras = 0\ntail-is-free = 1\nseed = ",
    "\nextras = 1\ntail-is-free = 1\nseed = ",
    "\ntwists = ",
    // Results.
    "\nbegin\nend won step=",
    "\nbegin\nend lost step=",
    "\nbegin\n",
    " score=",
    " length=",
    " check=",
    // Twists.
    "walls",
    "warp",
    "poison",
    "mirror",
    "keys",
    "magnet",
    "statues",
    "wings",
    "mines",
    "crates",
    "flip",
    "shields",
    "dark",
    "arrows",
    "powers",
    "faster",
    // The mazes of the daily sprints, which never change either.
    R"(Courtyard
grid = ##########################
grid = #........................#
grid = #........................#
grid = #.....>..................#
grid = #........................#
grid = #....###..........###.v..#
grid = #....#..............#....#
grid = #........................#
grid = #...........##...........#
grid = #...........##...........#
grid = #........................#
grid = #....#..............#....#
grid = #..^.###..........###....#
grid = #........................#
grid = #..................<.....#
grid = #........................#
grid = #........................#
grid = ##########################)",
    R"(Open Sky
grid = ####..................####
grid = #........................#
grid = #........................#
grid = #........................#
grid = ......>...................
grid = .....................v....
grid = ..........................
grid = ............##............
grid = ...........####...........
grid = ...........####...........
grid = ............##............
grid = ..........................
grid = ....^.....................
grid = ...................<......
grid = #........................#
grid = #........................#
grid = #........................#
grid = ####..................####)",
    R"(Colonnade
grid = ############################
grid = #..........................#
grid = #....>.....................#
grid = #..........................#
grid = #...##....##....##....##...#
grid = #...##....##....##....##.v.#
grid = #..........................#
grid = ............................
grid = ............................
grid = #...##....##....##....##...#
grid = #...##....##....##....##...#
grid = ............................
grid = ............................
grid = #..........................#
grid = #.^.##....##....##....##...#
grid = #...##....##....##....##...#
grid = #..........................#
grid = #.....................<....#
grid = #..........................#
grid = ############################)",
    R"(Twin Gates
grid = #############################
grid = ###.........#####.........###
grid = ##...........###...........##
grid = #....>........#.............#
grid = #.............#.............#
grid = #......A......#......B...v..#
grid = #.............#.............#
grid = #.............#.............#
grid = .......#......#......#.......
grid = ......###.....#.....###......
grid = .......#......#......#.......
grid = #.............#.............#
grid = #.............#.............#
grid = #..^...B......#......A......#
grid = #.............#.............#
grid = #.............#........<....#
grid = ##...........###...........##
grid = ###.........#####.........###
grid = #############################)",
});

// With the mark, the line end, 95 characters and 100 pairs of digits, every byte is a code.
static_assert(link_phrases.size() == 59);

}  // namespace serpiente
