#include "app/desktop/games/game_starter.h"

#include "app/common/text.h"
#include "app/desktop/games/common/spot_canvas.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

#include <utility>

namespace orbat {

GameStarter::GameStarter(Desk& desk, TablePage& page, GameOffer offer, QWidget* parent)
    : QFrame(parent), m_desk(desk), m_page(page), m_offer(std::move(offer)),
      m_picture(new SpotCanvas({480, 165}, [this](Easel& easel) { m_poster(easel, m_picture->extent()); })),
      m_boards(new QComboBox) {
    makePanel(this);
    setObjectName(qs(m_offer.id));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(worded(m_offer.rules.title), TextStyle::Title));
    layout->addWidget(makeLabel(worded(m_offer.rules.introduction), TextStyle::Muted));
    layout->addWidget(m_picture, 1);
    auto* form = new QFormLayout;
    layout->addLayout(form);
    addBoardRow(*form);
    addPlayerRows(*form);

    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(icon(name), text);
        button->setObjectName(qs(m_offer.id) + u'-' + name);
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    QPushButton* play = add("play", tr("Start the game"), [this] { start(); });
    makePrimary(play);
    setFocusProxy(play);
    add("book", tr("Rules"), [this] { m_page.showRules(m_offer.id); });
    buttons->addStretch();
    add("open", tr("Open…"),
        [this] { chooseFileToOpen(m_desk, this, {Content::Board}, [this](const QString& path) { useFile(path); }); });
    add("copy", tr("Save a copy…"), [this] { saveCopy(); });
    load();
}

QString GameStarter::settingKey(const char* name) const {
    return "games/" + qs(m_offer.id) + u'/' + name;
}

void GameStarter::addBoardRow(QFormLayout& form) {
    m_boards->setObjectName(qs(m_offer.id) + "-board");
    m_boards->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const QString& name : builtInBoards(m_offer.id))
        if (const Result<BoardFile> file = loadBoardFile(m_offer.id, name))
            m_boards->addItem(qs(file->name), name);
    for (const QString& path : m_desk.settings.value(settingKey("files")).toStringList())
        if (QFileInfo::exists(path))
            m_boards->addItem(QFileInfo(path).fileName(), path);
    m_boards->setCurrentIndex(std::max(0, m_boards->findData(m_desk.settings.value(settingKey("board")))));
    connect(m_boards, &QComboBox::currentIndexChanged, this, [this] { load(); });
    form.addRow(m_offer.boardLabel, m_boards);
}

void GameStarter::addPlayerRows(QFormLayout& form) {
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        QComboBox* box = m_players[seat] = new QComboBox;
        box->setObjectName(qs(m_offer.id) + "-player-" + QString::number(seat));
        for (const PlayerKind kind : humanAndBots())
            box->addItem(worded(typeOf(kind).name()), qs(spell(kind)));
        const QString usual = qs(spell(seat == 0 ? PlayerKind::Human : usualBot));
        box->setCurrentIndex(
            std::max(0, box->findData(m_desk.settings.value(settingKey("players")).toStringList().value(seat, usual))));
        form.addRow(worded(m_offer.sides[seat]), box);
    }
}

Result<BoardFile> GameStarter::load() {
    Result<BoardFile> file = loadBoardFile(m_offer.id, m_boards->currentData().toString());
    if (file)
        m_poster = m_offer.makePoster(file->text);
    else
        m_poster = [text = worded(file.error())](const Easel& easel, QSizeF extent) {
            easel.paragraph(grown({{}, extent}, -10), text, {});
        };
    m_picture->update();
    return file;
}

void GameStarter::useFile(const QString& path) {
    if (!succeeded(loadBoardFile(m_offer.id, path), this, tr("The file cannot be played")))
        return;
    constexpr int mostRemembered = 10;
    QStringList files = m_desk.settings.value(settingKey("files")).toStringList();
    files.removeAll(path);
    files.prepend(path);
    m_desk.settings.setValue(settingKey("files"), QStringList(files.mid(0, mostRemembered)));
    if (m_boards->findData(path) < 0)
        m_boards->addItem(QFileInfo(path).fileName(), path);
    m_boards->setCurrentIndex(m_boards->findData(path));
    load();
}

void GameStarter::saveCopy() {
    const Result<BoardFile> file = load();
    if (!succeeded(file, this, tr("The file cannot be played")))
        return;
    chooseFileToSave(
        m_desk, this, safeFileName(file->name), Content::Board, [this, text = file->text](const QString& path) {
            if (!succeeded(writeFile(path, QByteArray::fromStdString(text)), this, tr("The file was not saved")))
                return;
            useFile(path);
            m_desk.navigator.tell(
                tr("Change %1 in a text editor. Each new game reads it again.").arg(QDir::toNativeSeparators(path)));
        });
}

void GameStarter::start() {
    Result<BoardFile> file = load();
    if (!succeeded(file, this, tr("The file cannot be played")))
        return;
    SavedGame game{.game = std::string(m_offer.id),
                   .rulesVersion = m_offer.rulesVersion,
                   .seed = freshSeed(),
                   .board = std::move(file->text)};
    QStringList players;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        players.append(m_players[seat]->currentData().toString());
        game.players[seat] = parseWord<PlayerKind>(players.back().toStdString()).value();
    }
    m_desk.settings.setValue(settingKey("board"), m_boards->currentData());
    m_desk.settings.setValue(settingKey("players"), players);
    m_page.open(game);
}

} // namespace orbat
