#pragma once

#include "app/desktop/cards/form/card_form.h"
#include "core/cards/editing/card_edits.h"
#include "tests/support/dialogs.h"
#include "tests/support/test.h"

#include <QAction>
#include <QApplication>
#include <QTabBar>

namespace orbat::test {

/// The window on the cards page, with a set "mine" of three units and an HQ.
class EditorWindow : public Window {
public:
    enum View { Form, Grid, Sets, Drafts };

    EditorWindow() {
        CardChanges changes{.sets = {{"mine", "Mine"}}};
        for (const std::string name : {"Alpha", "Bravo", "Charlie", "Depot"}) {
            Card& card = changes.cards.emplace_back(starterCard(name == "Depot" ? Kind::Hq : Kind::Unit));
            card.set = "mine";
            card.name = name;
            card.id = idFromName(name);
        }
        put(changes);
        go(request::EditCard{{"mine", "alpha"}});
    }

    void put(const CardChanges& changes) const {
        must(session().library().cards().apply(changes));
        session().refresh();
    }

    /// As the library has it; a card without a name if there is none.
    [[nodiscard]] Card stored(const std::string& id, const std::string& set = "mine") const {
        const Card* card = session().catalogue()->find({set, id});
        return card != nullptr ? *card : Card();
    }

    template <class T>
    [[nodiscard]] T* inForm(const QString& name) const {
        return find<CardForm>("cardForm")->findChild<T*>(name);
    }

    void show(View view) const { find<QTabBar>("cardViews")->setCurrentIndex(view); }
    void undo() const { (*this)->desk().cardUndo.undo(); }

    void withDialog(const QString& action, const DialogAnswer& answer) const {
        test::withDialog(
            *this, [&] { find<QAction>(action)->trigger(); }, answer);
    }
};

/// Keys go to whatever has the focus. "\t" is Tab, and "\n" Enter.
inline void typeKeys(const QString& keys) {
    for (const QChar key : keys) {
        if (key == '\t' || key == '\n')
            QTest::keyClick(QApplication::focusWidget(), key == '\t' ? Qt::Key_Tab : Qt::Key_Return);
        else
            QTest::keyClicks(QApplication::focusWidget(), key);
        QApplication::processEvents();
    }
}

} // namespace orbat::test
