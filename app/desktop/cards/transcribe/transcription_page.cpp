#include "app/desktop/cards/transcribe/transcription_page.h"

#include "app/common/text.h"
#include "app/desktop/cards/form/card_form.h"
#include "app/desktop/cards/transcribe/begun_drafts.h"
#include "app/desktop/cards/transcribe/frame_color.h"
#include "app/desktop/cards/transcribe/name_reader.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/editing/card_edits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

#include <algorithm>
#include <tuple>

namespace orbat {
namespace {

constexpr std::size_t namesReadAhead = 3;

bool awaitsName(const Card& draft) {
    return !draft.tabletop.empty() && draft.name == placeholderName(draft.tabletop);
}

} // namespace

TranscriptionPage::TranscriptionPage(Desk& desk, CardCommands& commands, QWidget* parent)
    : CardsView(parent), m_desk(desk), m_commands(commands), m_progress(new QProgressBar(this)),
      m_count(makeLabel({}, TextStyle::Heading, this)), m_banner(new Banner(this)), m_work(new QWidget(this)),
      m_picture(new CardFace(desk.images, this)), m_preview(new CardFace(desk.images, this)),
      m_form(new CardForm(CardForm::Style::Typed, this)), m_last(starterCard(Kind::Unit)),
      m_tesseract(findTesseract()) {
    m_form->setObjectName("transcriptionForm");
    m_progress->setObjectName("transcribed");
    m_progress->setAccessibleName(tr("Transcribed"));
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);
    buildLayout();
    m_form->setOffers([this](Kind kind) { return offerFor(kind); });
    connect(m_form, &CardForm::edited, this, [this](Field field) {
        m_nameTouched = m_nameTouched || field == Field::Name;
        rememberBegun(m_desk.settings, m_form->card());
        takeEdit();
    });
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &TranscriptionPage::listDrafts);
}

void TranscriptionPage::buildLayout() {
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QKeySequence& keys, auto clicked) {
        auto* button = new QPushButton(text, this);
        connect(new QShortcut(keys, button), &QShortcut::activated, this, clicked);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, clicked);
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("Previous"), Qt::Key_PageUp, [this] { step(-1); });
    addButton(tr("Skip"), Qt::Key_PageDown, [this] { step(1); });
    buttons->addStretch();
    m_merge = addButton(tr("Merge"), Qt::CTRL | Qt::Key_M, &TranscriptionPage::merge);
    m_merge->setObjectName("merge");
    makePrimary(addButton(tr("Save and next"), {}, &TranscriptionPage::save));

    auto* typing = new QVBoxLayout;
    typing->addWidget(m_form, 1);
    typing->addLayout(buttons);
    auto* checking = new QVBoxLayout;
    m_preview->setFixedSize(200, 280);
    checking->addWidget(m_preview);
    QLabel* help = makeLabel(
        tr("Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.") +
            "\n\n" +
            tr("The first letters of a word will do: “%1” is “%2”.").arg("c d p2 vs t", "close damage p2 vs tank"),
        TextStyle::Muted);
    help->setMaximumWidth(m_preview->width());
    checking->addWidget(help);
    checking->addStretch();
    auto* work = new QHBoxLayout(m_work);
    work->setContentsMargins({});
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    work->addWidget(m_picture, 4);
    work->addLayout(typing, 5);
    work->addLayout(checking);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_count);
    heading->addWidget(m_progress, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_work, 1);
    column->addWidget(m_banner);
    column->addStretch();
}

void TranscriptionPage::showSet(const std::string& id) {
    if (std::exchange(m_set, id) == id)
        return;
    m_index = 0;
    listDrafts();
}

void TranscriptionPage::showEvent(QShowEvent*) {
    listDrafts();
    m_form->focusField(Field::Name);
}

std::vector<CardRef> TranscriptionPage::selectedCards() const {
    return m_open.empty() ? std::vector<CardRef>() : std::vector{m_open};
}

void TranscriptionPage::selectCard(const CardRef& card) {
    if (const auto found = std::ranges::find(m_drafts, card, &Card::ref); found != m_drafts.end())
        open(static_cast<std::size_t>(found - m_drafts.begin()));
}

void TranscriptionPage::listDrafts() {
    if (!isVisible())
        return;
    const std::vector<Card> before = std::exchange(m_drafts, {});
    int done = 0;
    for (const Card* card : m_desk.session.catalogue()->cardsOf(m_set)) {
        if (card->kind == Kind::Draft)
            m_drafts.push_back(*card);
        else
            ++done;
    }
    std::ranges::stable_sort(m_drafts, {}, [](const Card& card) {
        return std::tuple(card.face.empty(), std::string_view(card.tabletop.faceUrl), card.tabletop.slot);
    });
    m_progress->setRange(0, std::max(1, done + static_cast<int>(m_drafts.size())));
    m_progress->setValue(done);
    m_count->setText(tr("%1 of %2 transcribed").arg(done).arg(done + std::ssize(m_drafts)));
    m_work->setVisible(!m_drafts.empty());
    if (m_drafts.empty()) {
        m_open = {};
        m_banner->showMessage(
            Tone::Good,
            tr("This set has no drafts left. Export it as transcriptions to spare other players the work."));
        return;
    }
    // An undo brings one draft back, and that is the one to show.
    auto wanted = std::ranges::find(m_drafts, m_open, &Card::ref);
    if (m_drafts.size() == before.size() + 1)
        wanted = std::ranges::mismatch(m_drafts, before).in1;
    if (wanted == m_drafts.end() || m_drafts != before)
        open(wanted != m_drafts.end() ? static_cast<std::size_t>(wanted - m_drafts.begin())
                                      : m_index % m_drafts.size());
    else
        m_index = static_cast<std::size_t>(wanted - m_drafts.begin());
}

void TranscriptionPage::open(std::size_t index) {
    m_index = index;
    const Card& draft = m_drafts[index];
    m_open = draft.ref();
    const Card card = withBegun(m_desk.settings, offerFor(likelyKind(draft)));
    m_nameTouched = !card.name.empty();
    m_picture->setCard(draft);
    m_form->setCard(card, m_desk.session.catalogue()->sets());
    m_form->focusField(Field::Name);
    offerName();
    takeEdit();
    readNames();
}

Kind TranscriptionPage::likelyKind(const Card& draft) const {
    const QByteArray picture = m_desk.session.library().pictures().get(draft.face).value_or(QByteArray());
    return kindByFrameColor(decodePicture(picture, {}, {256, 256}).value_or(QImage())).value_or(m_last.kind);
}

/// The open draft with values to type over. Only the faction carries over from a card of another kind.
Card TranscriptionPage::offerFor(Kind kind) const {
    const Card& draft = m_drafts[m_index];
    const auto last = m_lastOfKind.find(kind);
    Card card = withValuesOf(draft, last != m_lastOfKind.end() ? last->second : starterCard(kind));
    if (last == m_lastOfKind.end())
        card.effects.clear();
    card.ability.clear(); // Hardly ever that of the card before.
    card.faction = m_last.faction;
    card.deck = draft.deck; // Rarely printed on a card, so a wrong one would go unnoticed.
    if (awaitsName(draft))
        card.name.clear();
    return card;
}

void TranscriptionPage::step(int places) {
    if (!m_drafts.empty())
        open((m_index + (places > 0 ? 1 : m_drafts.size() - 1)) % m_drafts.size());
}

void TranscriptionPage::takeEdit() {
    Card typed = m_form->card();
    typed.face.clear();
    m_preview->setCard(typed);
    const Card* twin = findTwin();
    m_merge->setEnabled(twin != nullptr);
    const auto read = m_readNames.find(m_form->card().face);
    if (twin == nullptr && m_form->card().face.empty())
        m_banner->showMessage(Tone::Info, tr("This card has no picture. Import its save again to locate or fetch it."));
    else if (twin == nullptr && read != m_readNames.end() && !read->second)
        m_banner->showMessage(Tone::Warning, worded(describe(read->second.error())));
    else if (twin == nullptr)
        m_banner->clear();
    else
        m_banner->showMessage(Tone::Info, tr("“%1” is transcribed already. If this is the same card, merge them (%2).")
                                              .arg(qs(twin->name), m_merge->toolTip()));
}

/// A finished card of the set with the same name or picture; one that plays alike if there is one.
const Card* TranscriptionPage::findTwin() const {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    const Card& card = m_form->card();
    const Card* twin = nullptr;
    for (const CatalogueCardPtr& entry : catalogue.named(card.name)) {
        if (entry->card.set == m_set && entry->card.kind != Kind::Draft &&
            (twin == nullptr || playsAlike(entry->card, card, catalogue.sets())))
            twin = &entry->card;
    }
    if (twin != nullptr || card.face.empty())
        return twin;
    const std::vector<const Card*> cards = catalogue.cardsOf(m_set);
    const auto same = std::ranges::find_if(
        cards, [&](const Card* other) { return other->kind != Kind::Draft && other->face == card.face; });
    return same != cards.end() ? *same : nullptr;
}

void TranscriptionPage::save() {
    if (m_open.empty())
        return;
    if (!m_form->problems().empty())
        return m_form->focusField(m_form->problems().front().field);
    const Card card = m_form->card();
    if (const Card* twin = findTwin(); twin != nullptr && playsAlike(*twin, card, m_desk.session.catalogue()->sets()))
        return merge();
    if (card.kind != Kind::Draft)
        m_last = m_lastOfKind[card.kind] = card;
    if (!m_commands.saveCards({card}, tr("Transcribe “%1”").arg(qs(card.name))))
        return;
    forgetBegun(m_desk.settings, card.ref());
    if (card.kind == Kind::Draft)
        step(1);
}

void TranscriptionPage::merge() {
    const Card* twin = findTwin();
    if (twin == nullptr)
        return;
    const QString name = qs(twin->name);
    const CardRef duplicate = m_open;
    if (!m_commands.mergeCards(duplicate, twin->ref()))
        return;
    forgetBegun(m_desk.settings, duplicate);
    m_desk.navigator.tell(tr("Merged into “%1”.").arg(name));
}

void TranscriptionPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        save();
    else
        CardsView::keyPressEvent(event);
}

/// Works a few drafts ahead, so that the name is there when its card comes up.
void TranscriptionPage::readNames() {
    for (std::size_t ahead = 0;
         ahead < std::min(namesReadAhead, m_drafts.size()) && !m_reading && !m_tesseract.isEmpty(); ++ahead) {
        const Card& draft = m_drafts[(m_index + ahead) % m_drafts.size()];
        if (!awaitsName(draft) || draft.face.empty() || m_readNames.contains(draft.face))
            continue;
        const QByteArray picture = m_desk.session.library().pictures().get(draft.face).value_or(QByteArray());
        m_reading = runJob(
            this,
            [program = m_tesseract, picture](Progress& progress) { return readCardName(program, picture, progress); },
            [this, key = draft.face](const Result<QString>& name) {
                m_readNames[key] = name;
                m_reading.clear();
                offerName();
                readNames();
            });
    }
}

void TranscriptionPage::offerName() {
    const auto read = m_readNames.find(m_form->card().face);
    if (m_open.empty() || read == m_readNames.end())
        return;
    if (const QString name = read->second.value_or(QString()); !m_nameTouched && !name.isEmpty()) {
        m_form->proposeName(name.toStdString());
        m_nameTouched = true;
    }
    takeEdit();
}

} // namespace orbat
