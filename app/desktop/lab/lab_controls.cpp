#include "app/desktop/lab/lab_controls.h"

#include "app/common/text.h"
#include "app/desktop/lab/questions/tick_list.h"
#include "core/decks/resolve.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace orbat::lab {

LabControls::LabControls(Desk& desk, std::vector<Question*> questions)
    : m_desk(desk), m_questions(std::move(questions)), m_deck(new QComboBox), m_field(new TickList),
      m_format(new QComboBox), m_bot(new QComboBox), m_games(new QSpinBox), m_seed(new QSpinBox),
      m_deckLabel(new QLabel(tr("Deck"))), m_fieldLabel(new QLabel), m_runSettings(new QWidget),
      m_runForm(new QFormLayout(m_runSettings)) {
    m_deck->setObjectName("labDeck");
    m_field->setObjectName("labField");
    m_games->setObjectName("labGames");
    m_bot->setObjectName("labBot");
    for (QComboBox* box : {m_deck, m_format, m_bot})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const PlayerKind bot : botsUsualFirst())
        m_bot->addItem(worded(typeOf(bot).name()), static_cast<int>(bot));
    m_bot->setToolTip(tr(
        "The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower."));
    m_games->setRange(2, static_cast<int>(mostStudyGames));
    m_games->setGroupSeparatorShown(true);
    m_games->setStepType(QSpinBox::AdaptiveDecimalStepType);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(defaultSeed);

    // No form layout: that of Qt 6.4 leaves a row squashed once it has been hidden.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    m_deckLabel->setBuddy(m_deck);
    m_fieldLabel->setBuddy(m_field);
    m_field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    column->addWidget(m_deckLabel);
    column->addWidget(m_deck);
    for (Question* question : m_questions) {
        question->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        column->addWidget(question);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_fieldLabel, m_field, m_runSettings})
        column->addWidget(part);
    column->addStretch(1);
    proposeGames();
    m_runForm->setContentsMargins(0, 6, 0, 0);
    m_runForm->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_runForm->addRow(tr("Games"), m_games);
    m_runForm->addRow(tr("Bot"), m_bot);
    m_runForm->addRow(tr("Format"), m_format);
    m_runForm->addRow(tr("Seed"), m_seed);

    connect(m_deck, &QComboBox::currentIndexChanged, this, &LabControls::refreshQuestions);
    connect(m_bot, &QComboBox::currentIndexChanged, this, [this] {
        proposeGames();
        m_games->setValue(m_gamesByQuestion[m_current]);
    });
    connect(m_games, &QSpinBox::valueChanged, this, [this](int games) { m_gamesByQuestion[m_current] = games; });
    for (const auto signal :
         {&LibrarySession::decksChanged, &LibrarySession::catalogueChanged, &LibrarySession::formatsChanged}) {
        connect(&desk.session, signal, this, [this] {
            m_stale = true;
            if (isVisible())
                reload();
        });
    }
    reload();
}

void LabControls::proposeGames() {
    const auto bot = static_cast<PlayerKind>(m_bot->currentData().toInt());
    m_gamesByQuestion.clear();
    for (const Question* question : m_questions)
        m_gamesByQuestion.push_back(static_cast<int>(usualGames(question->outline().games, bot)));
}

void LabControls::showEvent(QShowEvent* /*event*/) {
    if (m_stale)
        reload();
    if (const std::optional<DeckId> open = m_builder.takeNew(m_desk.settings))
        chooseDeck(*open);
}

void LabControls::reload() {
    m_stale = false;
    {
        const QSignalBlocker quiet(m_deck);
        const QVariant deck = m_deck->currentData();
        m_deck->clear();
        std::vector<TickList::Entry> entries;
        for (const StoredDeck& stored : m_desk.session.decks()) {
            m_deck->addItem(qs(stored.deck.name), qint64{stored.id});
            entries.push_back({QString::number(stored.id), qs(stored.deck.name), stored.builtIn});
        }
        m_deck->setCurrentIndex(std::max(0, m_deck->findData(deck)));
        m_field->setEntries(entries);
    }
    const QVariant format = m_format->currentData();
    m_format->clear();
    m_format->addItem(tr("The deck's"), QString());
    for (const Format& known : m_desk.session.formats())
        m_format->addItem(qs(known.name), qs(known.id));
    m_format->setCurrentIndex(std::max(0, m_format->findData(format)));
    refreshQuestions();
}

void LabControls::refreshQuestions() {
    const StoredDeck deck = subject().value_or(Subject()).deck;
    for (Question* question : m_questions)
        question->refresh(deck);
    Q_EMIT subjectChanged();
}

void LabControls::showQuestion(std::size_t index) {
    m_current = index;
    const Question::Outline& outline = m_questions[index]->outline();
    for (Question* question : m_questions)
        question->setVisible(question == m_questions[index] && !question->layout()->isEmpty());
    m_deckLabel->setVisible(outline.aboutDeck);
    m_deck->setVisible(outline.aboutDeck);
    m_fieldLabel->setVisible(outline.needsField);
    m_field->setVisible(outline.needsField);
    m_field->setMostRows(m_questions[index]->findChild<TickList*>() ? 6 : 10);
    m_runSettings->setVisible(outline.games > 0);
    m_fieldLabel->setText(outline.topic == Topic::Fairness ? tr("Decks") : tr("Opponents"));
    static_cast<QLabel*>(m_runForm->labelForField(m_games))
        ->setText(outline.gamesInAll ? tr("Games at most") : tr("Games a pairing"));
    m_games->setValue(m_gamesByQuestion[index]);
}

void LabControls::chooseDeck(DeckId id) {
    if (m_stale)
        reload();
    m_deck->setCurrentIndex(std::max(0, m_deck->findData(qint64{id})));
}

std::optional<Subject> LabControls::subject() const {
    const Catalogue& catalogue = *m_desk.session.catalogue();
    const StoredDeck* chosen = m_desk.session.findDeck(m_deck->currentData().toLongLong());
    if (!chosen)
        return std::nullopt;
    Subject subject{*chosen};
    subject.deck.deck = resolveDeck(chosen->deck, catalogue).deck;
    for (const StoredDeck& stored : m_desk.session.decks())
        if (m_field->isTicked(QString::number(stored.id)))
            subject.field.push_back(resolveDeck(stored.deck, catalogue).deck);
    return subject;
}

Study LabControls::study() const {
    std::string format = m_format->currentData().toString().toStdString();
    if (const std::optional<Subject> chosen = subject(); chosen && format.empty())
        format = m_questions[m_current]->outline().aboutDeck || chosen->field.empty() ? chosen->deck.deck.format
                                                                                      : chosen->field.front().format;
    return {m_desk.session.catalogue(), m_desk.session.format(format),
            static_cast<PlayerKind>(m_bot->currentData().toInt()), m_games->value(),
            static_cast<std::uint64_t>(m_seed->value())};
}

} // namespace orbat::lab
