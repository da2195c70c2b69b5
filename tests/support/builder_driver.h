#pragma once

#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/search/search_box.h"
#include "app/desktop/widgets/banner.h"
#include "tests/support/window.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QListView>
#include <QTabWidget>
#include <QTreeWidget>

namespace orbat::test {

/// Works the builder of the real window with clicks and keys.
struct BuilderDriver {
    Window window;

    [[nodiscard]] DeckDocument& document() const { return *window.find<DeckDocument>(); }
    [[nodiscard]] SearchBox* searchBox() const { return window.find<SearchBox>("collectionSearch"); }
    [[nodiscard]] QListView* gallery() const { return window.find<QListView>("collectionGallery"); }
    [[nodiscard]] QTreeWidget* list() const { return window.find<QTreeWidget>("deckList"); }
    [[nodiscard]] QString verdict() const { return window.find<Banner>("verdict")->text(); }

    static void settle() {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->windowHandle(), key, modifiers);
        settle();
    }
    void click(const QString& button) const {
        QTest::mouseClick(window.find<QAbstractButton>(button), Qt::LeftButton);
        settle();
    }
    void trigger(const QString& action) const {
        window.find<QAction>(action)->trigger();
        settle();
    }
    void showTab(const QString& title) const {
        auto* pages = window.find<QTabWidget>("builderPages");
        for (int tab = 0; tab < pages->count(); ++tab) {
            if (pages->tabText(tab) == title)
                pages->setCurrentIndex(tab);
        }
        settle();
    }
    void search(const QString& query) const {
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(searchBox(), query + ' ');
        activate();
    }
    /// Without a window manager, nothing hands the focus back after a popup or a dialog.
    void activate() const {
        settle();
        window->activateWindow();
        settle();
    }
    /// Adds the first card that a search finds.
    void add(const QString& query, int copies = 1) const {
        search(query);
        press(Qt::Key_Down);
        for (int copy = 0; copy < copies; ++copy)
            press(Qt::Key_Return);
    }

    /// The deck list as it reads, headings and all: "Economy: 2", "2 × Factory".
    [[nodiscard]] QStringList rows() const {
        QStringList texts;
        for (QTreeWidgetItemIterator item(list()); *item != nullptr; ++item)
            texts << (*item)->data(0, Qt::AccessibleTextRole).toString();
        return texts;
    }
    /// The rules that the legality panel offers a fix for.
    [[nodiscard]] QStringList fixes() const {
        QStringList rules;
        for (const QAbstractButton* button : window.find<QWidget>("legality")->findChildren<QAbstractButton*>()) {
            if (button->objectName().startsWith("fix-") && button->isVisible())
                rules << button->objectName().mid(4);
        }
        rules.removeDuplicates();
        return rules;
    }
};

} // namespace orbat::test
