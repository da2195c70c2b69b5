#pragma once

#include "app/desktop/importing/import_dialog.h"
#include "app/desktop/jobs/job.h"
#include "tests/support/test.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QPushButton>

namespace orbat::test {

/// The window, with the steps that every import takes.
class ImportingWindow : public Window {
public:
    template <class Condition>
    static void await(Condition condition, const char* what) {
        if (!QTest::qWaitFor(condition, 30'000))
            qFatal("Waited in vain for %s.", what);
    }

    /// The dialog on top, once it is of that type and its jobs are done.
    template <class Dialog = ImportDialog>
    static Dialog* settledDialog() {
        const auto top = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        await([&] { return top() && top()->template findChild<Job*>() == nullptr; },
              Dialog::staticMetaObject.className());
        return top();
    }

    ImportDialog* preview(const QString& file) const {
        go(request::OpenFiles{{file}});
        return settledDialog();
    }

    static void click(const QWidget* dialog, const QString& button) {
        QTest::mouseClick(dialog->findChild<QAbstractButton*>(button), Qt::LeftButton, {}, {8, 8});
    }

    void import() const {
        const QPointer<ImportDialog> dialog = settledDialog();
        click(dialog, "import");
        await([&] { return !dialog; }, "the import");
        activate();
    }

    /// Offscreen, nothing gives the window its focus back after a dialog.
    void activate() const {
        widget().activateWindow();
        await([this] { return QApplication::activeWindow() == &widget(); }, "the focus");
    }

    [[nodiscard]] const StoredDeck* deckNamed(std::string_view name) const {
        const std::vector<StoredDeck>& decks = session().decks();
        const auto found =
            std::ranges::find_if(decks, [&](const StoredDeck& stored) { return stored.deck.name == name; });
        return found == decks.end() ? nullptr : &*found;
    }
};

} // namespace orbat::test
