#include "app/desktop/releases/releases_dialog.h"

#include "app/common/text.h"
#include "app/desktop/jobs/job_bar.h"
#include "app/desktop/releases/changelog_view.h"
#include "app/desktop/releases/send_dialog.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/file_choice.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"
#include "database/importing/releasing.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace orbat {
namespace {

/// "1.10" after "1.9"; empty after a version that ends in no number.
QString versionAfter(const QString& last) {
    const QRegularExpressionMatch match = QRegularExpression(QStringLiteral("^(.*?)(\\d{1,6})$")).match(last);
    return match.hasMatch() ? match.captured(1) + QString::number(match.captured(2).toInt() + 1) : QString();
}

} // namespace

ReleasesDialog::ReleasesDialog(Desk& desk, std::string setId, QWidget* parent)
    : QDialog(parent), m_desk(desk), m_setId(std::move(setId)), m_version(new QLineEdit), m_note(new QPlainTextEdit),
      m_list(new QListWidget), m_since(new QComboBox), m_summary(makeLabel({})),
      m_changes(new ChangelogView(desk.session.library().pictures().source())) {
    setAttribute(Qt::WA_DeleteOnClose);
    const CardSet* set = desk.session.catalogue()->findSet(m_setId);
    setWindowTitle(tr("Releases of “%1”").arg(qs(set ? set->name : m_setId)));
    resize(1120, 640);

    auto* body = new QHBoxLayout;
    body->setSpacing(18);
    body->addLayout(buildReleases());
    body->addLayout(buildChanges(), 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addLayout(buildButtons());
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    showReleases({});
    m_note->setFocus();
}

QLayout* ReleasesDialog::buildReleases() {
    constexpr int width = 260;
    m_version->setObjectName("releaseVersion");
    m_version->setAccessibleName(tr("Version"));
    m_version->setPlaceholderText(m_version->accessibleName());
    m_note->setObjectName("releaseNote");
    m_note->setAccessibleName(tr("What is new"));
    m_note->setPlaceholderText(m_note->accessibleName());
    m_note->setTabChangesFocus(true);
    m_note->setFixedSize(width, fontMetrics().lineSpacing() * 4 + 14);
    auto* make = new QPushButton(icon("flag"), tr("Release"));
    make->setObjectName("makeRelease");
    m_list->setObjectName("releases");
    m_list->setAccessibleName(tr("Releases"));
    m_list->setFixedWidth(width);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(make, &QPushButton::clicked, this, &ReleasesDialog::release);
    connect(m_version, &QLineEdit::returnPressed, this, &ReleasesDialog::release);
    connect(m_list, &QListWidget::currentRowChanged, this, &ReleasesDialog::showSelected);

    auto* row = new QHBoxLayout;
    auto* label = new QLabel(tr("Version"));
    label->setBuddy(m_version);
    row->addWidget(label);
    row->addWidget(m_version, 1);
    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(tr("New release"), TextStyle::Heading));
    column->addLayout(row);
    column->addWidget(m_note);
    column->addWidget(make, 0, Qt::AlignRight);
    column->addSpacing(10);
    column->addWidget(m_list, 1);
    return column;
}

QLayout* ReleasesDialog::buildChanges() {
    m_since->setObjectName("changesSince");
    m_since->setAccessibleName(tr("Changes since"));
    m_since->setMinimumContentsLength(8);
    m_summary->setObjectName("changeSummary");
    connect(m_since, &QComboBox::activated, this, &ReleasesDialog::compare);
    QSizePolicy policy = m_changes->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_changes->setSizePolicy(policy);

    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(m_since->accessibleName(), TextStyle::Heading));
    row->addWidget(m_since);
    row->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(row);
    column->addWidget(m_summary);
    column->addWidget(m_changes, 1);
    return column;
}

QLayout* ReleasesDialog::buildButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& iconName, const QString& text,
                         const std::function<void()>& clicked) {
        auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
        return button;
    };
    m_remove = add("removeRelease", "delete", tr("Delete…"), [this] { removeRelease(); });
    row->addStretch();
    m_print = add("printChanged", "print", tr("Print these cards"), [this] {
        m_desk.navigator.go(request::PrintCards{m_log->changes.toPrint()});
        accept();
    });
    m_save = add("saveChangelog", "diff", tr("Save the changelog…"), [this] {
        chooseFileToSave(m_desk, this, safeFileName(m_setId + "-changes"), Content::Changelog,
                         [this](const QString& path) { saveChangelog(path); });
    });
    m_send = add("sendRelease", {}, tr("Send to players…"),
                 [this] { (new SendReleaseDialog(m_desk, m_setId, selectedRelease()->version, this))->open(); });
    makePrimary(m_send);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    row->addWidget(buttons);
    return row;
}

void ReleasesDialog::showReleases(const std::string& selected) {
    m_list->clear();
    Result<std::vector<Release>> stored = m_desk.session.library().releases().of(m_setId);
    m_releases = succeeded(stored, this, tr("The releases cannot be read"))
                     ? std::vector(stored->rbegin(), stored->rend())
                     : std::vector<Release>();
    m_version->setText(m_releases.empty() ? QStringLiteral("0.1") : versionAfter(qs(m_releases.front().version)));
    m_list->addItem(tr("The set as it is now"));
    for (const Release& release : m_releases) {
        const QString heading =
            qs(release.version) + " · " + QLocale().toString(release.madeAt.date(), QLocale::ShortFormat);
        auto* item = new QListWidgetItem(
            release.note.empty() ? heading : heading + '\n' + qs(release.note).simplified(), m_list);
        item->setToolTip(asRichText(qs(release.note)));
    }
    const auto found = std::ranges::find(m_releases, selected, &Release::version);
    m_list->setCurrentRow(found == m_releases.end() ? 0 : static_cast<int>(found - m_releases.begin()) + 1);
}

const Release* ReleasesDialog::selectedRelease() const {
    return m_list->currentRow() > 0 ? &m_releases[static_cast<std::size_t>(m_list->currentRow() - 1)] : nullptr;
}

void ReleasesDialog::showSelected() {
    if (m_list->currentRow() < 0)
        return;
    m_since->clear();
    for (const Release& earlier : std::span(m_releases).subspan(static_cast<std::size_t>(m_list->currentRow())))
        m_since->addItem(qs(earlier.version));
    m_since->setEnabled(m_since->count() > 0);
    m_send->setEnabled(selectedRelease() != nullptr);
    m_remove->setEnabled(selectedRelease() != nullptr);
    compare();
}

void ReleasesDialog::compare() {
    if (m_comparing)
        m_comparing->abandon();
    if (m_since->count() == 0)
        return showChangelog(
            nullptr,
            m_releases.empty()
                ? tr("A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.")
                : tr("This is the first release."));
    m_comparing = runJob(
        this,
        [path = m_desk.session.path(), now = m_desk.session.catalogue(), setId = m_setId,
         from = m_since->currentText().toStdString(),
         to = selectedRelease() ? selectedRelease()->version : std::string()](Progress&) {
            return Library::connect(path).and_then(
                [&](const Library& library) { return readChangelog(library, now, setId, from, to); });
        },
        [this](Result<Changelog> log) {
            log ? showChangelog(std::make_shared<const Changelog>(std::move(*log)))
                : showChangelog(nullptr, worded(log.error()));
        });
}

void ReleasesDialog::showChangelog(std::shared_ptr<const Changelog> log, const QString& instead) {
    m_log = std::move(log);
    const std::vector<CardRef> cards = m_log ? m_log->changes.toPrint() : std::vector<CardRef>();
    m_summary->setText(m_log ? worded(m_log->summary()) : instead);
    m_changes->setVisible(!cards.empty() || (m_log && !m_log->changes.removed.empty()));
    if (m_log)
        m_changes->setChangelog(m_log);
    m_save->setEnabled(m_log != nullptr);
    // The Print page has the cards as they are now, so it can print these only if they still are so.
    const Catalogue& now = *m_desk.session.catalogue();
    m_print->setEnabled(!cards.empty() && std::ranges::all_of(cards, [&](const CardRef& card) {
        return now.find(card) && *now.find(card) == *m_log->after->find(card);
    }));
}

void ReleasesDialog::release() {
    const Release wanted{m_version->text().simplified().toStdString(), m_note->toPlainText().toStdString()};
    if (!succeeded(makeRelease(m_desk.session.library(), m_setId, wanted), this, tr("Nothing was released")))
        return;
    m_desk.session.refresh();
    m_note->clear();
    showReleases(wanted.version);
}

void ReleasesDialog::removeRelease() {
    const std::string version = selectedRelease()->version;
    if (confirm(this, tr("Delete the release “%1”?").arg(qs(version)),
                tr("The set’s cards stay as they are. This cannot be undone."), tr("Delete")) &&
        succeeded(m_desk.session.library().releases().remove(m_setId, version), this,
                  tr("The release was not deleted"))) {
        m_desk.session.refresh();
        showReleases({});
    }
}

void ReleasesDialog::saveChangelog(const QString& path) {
    Job* job = runJob(
        this,
        [path, log = m_log, pictures = m_desk.session.library().pictures().source()](Progress& progress) {
            return writeChangelog(path, *log, pictures, progress);
        },
        [this, path](const Result<>& written) {
            if (succeeded(written, this, tr("The file was not written")))
                m_desk.navigator.tell(tr("Wrote the changelog to %1.").arg(qs(displayName(path))));
        });
    followInDialog(job, this, tr("Writing…"));
}

} // namespace orbat
