#!/usr/bin/env bash
# Fails if code breaks the layering: app → database → core, no Qt in core, no SQL outside the store, no workspace that
# includes another, and no folders of core that include each other.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

status=0
forbid() {
    if git grep -nE "$2" -- "${@:3}"; then
        echo "$1" >&2
        status=1
    fi
}
forbid "core includes Qt, files or a layer above it." '#include (<Q|<fstream>|<filesystem>|"(app|database)/)' core
forbid "database includes app." '#include "app/' database
forbid "A format includes the store or importing." '#include "database/(store|importing)/' database/formats
forbid "The store includes importing." '#include "database/importing/' database/store
forbid "SQL is used outside database/store." '#include (<sqlite3|"database/store/(sql|rows)/)' app database ':!database/store'
forbid "The command line or the painter includes the window." '#include "app/desktop/' app/cli app/friends app/render app/common

# A workspace is a folder with a factory in `workspace.h`. Only the window, which makes them, may include one.
for factory in $(git grep -l '^Workspace\* make' -- 'app/desktop/*/workspace.h'); do
    workspace=${factory%/*}
    forbid "$workspace is included from outside: move what is shared to a folder of its own." \
        "#include \"$workspace/" app ":!$workspace" ':!app/desktop/window/pages.cpp'
done

# Prints "includer included" for the folders of core, cut off at the given depth.
folder_includes() {
    git grep -E '^#include "core/' -- core | sed -E 's|/[^/]*:#include "| |; s|/[^/]*"$||' |
        sed -E "s|(core(/[a-z_]+){$1})[^ ]*|\1|g" | sort -u
}
for depth in 1 2 3 4; do
    if ! folder_includes "$depth" | tsort >/dev/null; then
        echo "These folders of core include each other." >&2
        status=1
        break
    fi
done
exit "$status"
