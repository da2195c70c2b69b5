#include "app/desktop/decks/share_menu.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/outputs/print_outputs.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "database/formats/decks/deck_code.h"
#include "database/formats/io/file_names.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace orbat {

ShareMenu::ShareMenu(Desk& desk, DeckDocument& document, QWidget& workspace)
    : QMenu(tr("Share"), &workspace), m_desk(desk), m_document(document), m_workspace(workspace),
      m_outputs(new PrintOutputs(desk, &workspace)) {
    setObjectName("shareDeck");
    setIcon(orbat::icon("share"));
    const auto add = [this](const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                            const std::function<void()>& share) {
        QAction* action = addAction(orbat::icon(iconName), text, key, this, [this, share] {
            m_desk.session.wholeCatalogue();
            share();
        });
        action->setObjectName(name);
        return action;
    };
    QAction* code =
        add("copyDeckCode", "link", tr("Copy the deck code"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this] { copyCode(); });
    add("copyDeck", "copy", tr("Copy the deck list"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
        QGuiApplication::clipboard()->setText(qs(deckListText(m_document.deck(), m_document.catalogue())));
        m_desk.navigator.tell(tr("The deck list is on the clipboard."));
    });
    addSeparator();
    saveList = add("exportDeck", "export", tr("Save the deck list…"), Qt::CTRL | Qt::Key_E, [this] { saveListFile(); });
    QAction* picture = add("sharePicture", "picture", tr("Save a picture…"), {},
                           [this] { m_outputs->saveDeckPicture(printJob(), {}); });
    QAction* tabletop = add("shareTabletop", "table", tr("Save for Tabletop Simulator…"), {},
                            [this] { m_outputs->saveForTabletop(printJob(), {}); });
    connect(&document, &DeckDocument::changed, this, [this, code, picture, tabletop] {
        for (QAction* action : {code, picture, tabletop})
            action->setEnabled(!m_document.deck().main.empty());
    });
}

void ShareMenu::copyCode() {
    const Result<std::string> code = deckCodeOf(m_document.deck(), m_document.catalogue());
    if (!succeeded(code, &m_workspace, tr("The deck has no code")))
        return;
    QGuiApplication::clipboard()->setText(qs(*code));
    m_desk.navigator.tell(tr("The deck code is on the clipboard. Your friend pastes it on the Decks page."));
}

void ShareMenu::saveListFile() {
    chooseFileToSave(m_desk, &m_workspace, safeFileName(m_document.deck().name), Content::Deck,
                     [this](const QString& path) {
                         if (succeeded(writeDeckFile(path, m_document.deck(), m_document.catalogue()), &m_workspace,
                                       tr("The deck was not saved")))
                             m_desk.navigator.tell(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
                     });
}

PrintJob ShareMenu::printJob() const {
    const Deck& deck = m_document.deck();
    return {deck.name, deck.main, deck, m_document.format()};
}

} // namespace orbat
