#pragma once

#include "cli/arguments.hpp"

// One function for each subcommand. An Error that escapes is printed, and the status is 1.

namespace serpiente {

Exit run_menu(const Arguments& arguments);
Exit run_play(const Arguments& arguments);
Exit run_edit(const Arguments& arguments);
Exit run_sim(const Arguments& arguments);
Exit run_arena(const Arguments& arguments);
Exit run_serve(const Arguments& arguments);
Exit run_join(const Arguments& arguments);
Exit run_solve(const Arguments& arguments);
Exit run_replay(const Arguments& arguments);
Exit run_verify(const Arguments& arguments);
Exit run_scores(const Arguments& arguments);
Exit run_backup(const Arguments& arguments);
Exit run_restore(const Arguments& arguments);
Exit run_theme_export(const Arguments& arguments);
Exit run_maze_list(const Arguments& arguments);
Exit run_maze_show(const Arguments& arguments);
Exit run_maze_check(const Arguments& arguments);

}  // namespace serpiente
