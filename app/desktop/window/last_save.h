#pragma once

namespace orbat {

class MainWindow;

/// Saves the window's pending edits when the program is ended without closing it: by logging out, by SIGTERM, SIGHUP
/// or SIGINT, which then end the event loop, or by the loss of the display.
void saveWhenEnded(MainWindow& window);

} // namespace orbat
