#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/hosting.hpp"
#include "cli/interruption.hpp"

namespace serpiente {

Exit run_serve(const Arguments& arguments) {
    const SiteFiles site = find_site(arguments);
    RunningServer server(arguments.listen.value_or(ListenAddress{"127.0.0.1", usual_port}), site,
                         "");
    Interruption::watch();
    print(server.address() + '\n');
    if (!has_game(site)) {
        print_error(
            "browsers cannot join until the site is built; run 'packaging/build web', or give its "
            "folder with --site");
    }
    while (!Interruption::received()) server.check();
    return Exit::success;
}

}  // namespace serpiente
