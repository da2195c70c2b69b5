#include "app/desktop/decks/deck_actions.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/formats/format_editor.h"
#include "app/desktop/decks/share_menu.h"
#include "app/desktop/importing/pasted_deck.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/text/folding.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace orbat {

DeckActions::DeckActions(Desk& desk, DeckDocument& document, QWidget& workspace)
    : QObject(&workspace), m_desk(desk), m_document(document), m_workspace(workspace) {
    create = add("newDeck", "add", tr("New deck"), QKeySequence::New, [this] {
        if (createDeck({.name = tr("New deck").toStdString(), .format = m_document.format().id}))
            Q_EMIT created();
    });
    duplicate = add("duplicateDeck", "copy", tr("Duplicate"), Qt::CTRL | Qt::Key_D,
                    [this] { createDeck(m_document.deck(), m_document.tags()); });
    rename = add("renameDeck", "edit", tr("Rename…"), Qt::Key_F2, [this] { renameDeck(); });
    tag = add("tagDeck", "tag", tr("Tags…"), Qt::CTRL | Qt::Key_T, [this] { editTags(); });
    remove = add("deleteDeck", "delete", tr("Delete the deck"), {}, [this] { removeDeck(); });
    addSeparator();
    add("importDeck", "import", tr("Import a deck list…"), {}, [this] { importFiles(); });
    add("pasteDeck", "paste", tr("Paste a list or a code as a new deck"), QKeySequence::Paste,
        [this] { takeText(QGuiApplication::clipboard()->text()); });
    add("pasteCards", "paste", tr("Paste into this deck"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [this] { addList(QGuiApplication::clipboard()->text()); });
    share = new ShareMenu(desk, document, workspace);
    workspace.addAction(share->menuAction());
    addSeparator();
    play = add("playDeck", "play", tr("Play"), Qt::Key_F5, [this] { go(request::PlayDeck{m_document.id()}); });
    analyse = add("analyseDeck", "lab", tr("Test in the lab"), Qt::Key_F6,
                  [this] { go(request::AnalyseDeck{m_document.id()}); });
    print = add("printDeck", "print", tr("Print"), QKeySequence::Print,
                [this] { go(request::PrintDeck{m_document.id()}); });
    addSeparator();
    editFormats = add("editFormats", "settings", tr("Formats…"), {}, [this] { showFormats(); });
    addSeparator();
}

QAction* DeckActions::add(const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                          const std::function<void()>& run) {
    QAction* action = m_workspace.addAction(icon(iconName), text, key, this, run);
    action->setObjectName(name);
    return action;
}

void DeckActions::addSeparator() {
    m_workspace.addAction(QString())->setSeparator(true);
}

void DeckActions::open(DeckId id) {
    succeeded(m_document.open(id), &m_workspace, tr("The deck was not opened"));
}

void DeckActions::openAny() {
    if (const std::vector<StoredDeck>& decks = m_desk.session.decks(); !decks.empty())
        open(decks.front().id);
    else
        createDeck({.name = tr("New deck").toStdString()});
}

void DeckActions::restore(DeckId id) {
    if (succeeded(m_desk.session.library().decks().restore(id), &m_workspace, tr("The deck was not saved")))
        open(id);
}

bool DeckActions::createDeck(const Deck& deck, const Tags& tags) {
    return succeeded(m_document.create(deck, tags), &m_workspace, tr("The deck was not saved"));
}

void DeckActions::renameDeck() {
    Deck deck = m_document.deck();
    const std::string name =
        QInputDialog::getText(&m_workspace, tr("Rename"), tr("Name"), QLineEdit::Normal, qs(deck.name))
            .simplified()
            .toStdString();
    if (name.empty())
        return;
    for (const StoredDeck& other : m_desk.session.decks()) {
        if (other.id != m_document.id() && fold(other.deck.name) == fold(name)) {
            showProblems(&m_workspace, tr("The deck was not renamed"),
                         {{.cause = msg("Decks", "There is already a deck named “%1”.").arg(other.deck.name)}});
            return;
        }
    }
    deck = m_document.deck();
    deck.name = name;
    m_document.replace(std::move(deck), tr("Rename"));
}

void DeckActions::editTags() {
    const QString request = tr("Words to sort your decks by, with commas between them, such as “league, to print”:");
    QString typed = qs(tagsText(m_document.tags()));
    for (QString label = request;;) {
        QInputDialog dialog(&m_workspace);
        dialog.setWindowTitle(tr("Tags of “%1”").arg(qs(m_document.deck().name)));
        dialog.setLabelText(asRichText(label));
        dialog.setTextValue(typed);
        if (dialog.exec() != QDialog::Accepted)
            return;
        typed = dialog.textValue();
        const Result<Tags> tags = readTags(typed.toStdString());
        if (tags)
            return m_document.setTags(*tags);
        label = request + "\n\n" + worded(tags.error());
    }
}

void DeckActions::removeDeck() {
    const DeckId id = m_document.id();
    const QString name = qs(m_document.deck().name);
    const Result<> done = m_document.save().and_then([&] { return m_desk.session.library().decks().remove(id); });
    if (!succeeded(done, &m_workspace, tr("The deck was not deleted")))
        return;
    m_desk.session.refresh();
    Q_EMIT removed(id, name);
}

void DeckActions::importFiles() {
    chooseFilesAndOpen(m_desk, &m_workspace, {Content::Deck});
}

void DeckActions::takeText(const QString& text) {
    if (const std::optional<DeckId> id = keepPastedDeck(m_desk, &m_workspace, text))
        open(*id);
}

void DeckActions::addList(const QString& text) {
    const std::optional<Deck> pasted = readPastedDeck(m_desk, &m_workspace, text);
    if (!pasted)
        return;
    DeckEdits edits;
    for (const PileKind pile : allOf<PileKind>()) {
        for (const DeckEntry& card : pileOf(*pasted, pile))
            edits.push_back({card, card.count, pile});
    }
    m_document.apply(edits, tr("Paste into this deck"));
}

void DeckActions::showFormats() {
    m_desk.session.refresh(); // The editor keeps the catalogue, so it must be whole.
    auto* editor = new FormatEditor(m_desk, m_document.format().id, &m_workspace);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    editor->open();
}

void DeckActions::go(const Request& request) {
    if (!succeeded(m_document.saveAsShown(), &m_workspace, tr("The deck was not saved")))
        return;
    m_desk.session.refresh();
    m_desk.navigator.go(request);
}

} // namespace orbat
