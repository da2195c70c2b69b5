#pragma once

#include "core/support/progress.h"

#include <QStringList>

#include <chrono>
#include <map>

namespace orbat {

/// Files on this computer that stand for sheets, by the sheets' URLs.
using LocatedSheets = std::map<QString, QString>;

/// The hosts that `fetchSheets` would contact, sorted. Local paths have none.
QStringList sheetHosts(const QStringList& urls);

struct FetchedSheets {
    LocatedSheets files{};
    Problems problems{};      // One for each sheet that could not be had.
    QStringList otherHosts{}; // Those that sheets have moved to. They were not contacted.
};

struct FetchOptions {
    QStringList allowedHosts{};                                    // Besides those of the addresses.
    std::chrono::milliseconds patience = std::chrono::seconds(30); // With a host that sends nothing.
};

/// Downloads pictures into `folder`, and blocks until done. It contacts `sheetHosts(urls)` and the allowed hosts, so a
/// redirect elsewhere is reported and not followed. Call it only when the user has asked for it.
FetchedSheets fetchSheets(const QStringList& urls, const QString& folder, Progress& progress,
                          const FetchOptions& options = {});

} // namespace orbat
