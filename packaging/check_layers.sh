#!/usr/bin/env bash
# Fails if code breaks the layering: app → database → core, no Qt in core, no SQL outside the store.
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
forbid "SQL is used outside database/store." '#include (<QSql|"database/store/(sql|rows)/)' app database ':!database/store'
forbid "The command line or the painter includes the window." '#include "app/desktop/' app/cli app/render app/common
exit "$status"
