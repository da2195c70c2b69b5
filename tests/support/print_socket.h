#pragma once

#include <QString>
#include <QTemporaryDir>

namespace orbat::test {

/// Turns this process and its children away from the computer's own printers, to a socket in a temporary folder.
/// Nothing answers there unless a test starts a `CupsServer`. Gives the socket's path.
inline QString usePrivatePrintSocket() {
    static const QTemporaryDir folder;
    qputenv("CUPS_SERVER", folder.filePath("cups").toLocal8Bit());
    // CUPS would also look for printers on the network, by way of the system's bus.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + folder.filePath("no-bus").toLocal8Bit());
    return folder.filePath("cups");
}

} // namespace orbat::test
