#include "database/formats/tabletop/sheet_fetch.h"

#include "core/support/try.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/picture_source.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tabletop/sheet_url.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace orbat {
namespace {

bool isWebAddress(const QUrl& url) {
    return (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty();
}

QUrl fetchAddress(const QString& url) {
    return QUrl(sheetUrlSpellings(url).first());
}

/// In ASCII, so that no host can pass for another by its look.
QString hostOf(const QUrl& url) {
    return url.host(QUrl::FullyEncoded);
}

class Downloader {
public:
    Downloader(QStringList hosts, std::chrono::milliseconds patience, const Progress& progress)
        : m_hosts(std::move(hosts)), m_patience(patience), m_progress(progress) {}

    /// Follows redirects itself, so that each host is checked before it is contacted.
    Result<QByteArray> download(QUrl url) {
        constexpr int mostRedirects = 20;
        const Location where{url.toString().toStdString()};
        for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
            ORBAT_TRY(const std::unique_ptr<QNetworkReply> reply, get(url, where));
            const QUrl target = reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl();
            if (target.isEmpty())
                return reply->readAll();
            url = url.resolved(target);
            if (!isWebAddress(url))
                return fail(where, msg("Tabletop", "It redirects to something that is not on the web: %1")
                                       .arg(url.toString().toStdString()));
            if (!m_hosts.contains(hostOf(url), Qt::CaseInsensitive)) {
                otherHosts.append(hostOf(url));
                return fail(where,
                            msg("Tabletop", "It has moved to another host: %1").arg(url.toString().toStdString()));
            }
        }
        return fail(where, msg("Tabletop", "The host redirects it in a loop, and never sends the picture."));
    }

    QStringList otherHosts;

private:
    /// Waits for the whole answer.
    Result<std::unique_ptr<QNetworkReply>> get(const QUrl& url, const Location& where) {
        constexpr int cancelCheckMilliseconds = 50;
        QNetworkRequest request(url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        std::unique_ptr<QNetworkReply> reply(m_network.get(request));

        QEventLoop loop;
        Result<> outcome;
        const auto stop = [&](Failure reason) {
            outcome = std::move(reason);
            loop.quit();
        };
        QTimer silence;
        QObject::connect(&silence, &QTimer::timeout, &loop, [&] {
            stop(fail(where,
                      msgPlural("Tabletop", "It timed out: the host sent nothing for %n second(s).")
                          .count(std::chrono::ceil<std::chrono::seconds>(m_patience).count()),
                      msg("Tabletop", "Try again later.")));
        });
        const auto takeNews = [&] {
            silence.start();
            if (std::max(reply->bytesAvailable(), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()) >
                limits::pictureBytes)
                stop(tooLarge(where, limits::pictureBytes));
        };
        QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &loop, takeNews);
        QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, takeNews);
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer cancelCheck;
        QObject::connect(&cancelCheck, &QTimer::timeout, &loop, [&] {
            if (m_progress.cancelled())
                stop(cancelledFailure());
        });
        silence.start(m_patience);
        cancelCheck.start(cancelCheckMilliseconds);
        loop.exec();
        reply->disconnect(&loop);

        ORBAT_CHECK(outcome);
        if (reply->error() != QNetworkReply::NoError)
            return fail(where, msg("Tabletop", "It cannot be fetched: %1").arg(reply->errorString().toStdString()));
        return reply;
    }

    QNetworkAccessManager m_network;
    QStringList m_hosts;
    std::chrono::milliseconds m_patience;
    const Progress& m_progress;
};

} // namespace

QStringList sheetHosts(const QStringList& urls) {
    QStringList hosts;
    for (const QString& url : urls) {
        if (const QUrl address = fetchAddress(url); isWebAddress(address))
            hosts.append(hostOf(address));
    }
    hosts.removeDuplicates();
    hosts.sort();
    return hosts;
}

FetchedSheets fetchSheets(const QStringList& urls, const QString& folder, Progress& progress,
                          const FetchOptions& options) {
    Downloader downloader(sheetHosts(urls) + options.allowedHosts, options.patience, progress);
    std::int64_t totalBytes = 0;
    const auto fetch = [&](const QString& url) -> Result<QString> {
        if (!isWebAddress(fetchAddress(url)))
            return fail({url.toStdString()}, msg("Tabletop", "This is not a web address, so it cannot be fetched."),
                        msg("Tabletop", "Ask the mod’s author for the picture, and locate it on disk."));
        if (totalBytes > limits::unzippedBytes)
            return tooLarge({url.toStdString()}, limits::unzippedBytes);
        ORBAT_TRY(const QByteArray bytes, downloader.download(fetchAddress(url)));
        ORBAT_CHECK(measurePicture(bytes, url.toStdString()));
        totalBytes += bytes.size();
        const QString file =
            QDir(folder).filePath(QString::fromStdString(pictureKey(bytes)) + u'.' + pictureExtension(bytes));
        return writeFile(file, bytes).map([&] { return file; });
    };
    FetchedSheets fetched;
    progress.start(urls.size());
    for (auto url = urls.begin(); url != urls.end() && !progress.cancelled(); ++url, progress.advance()) {
        if (const Result<QString> file = fetch(*url))
            fetched.files[*url] = *file;
        else
            fetched.problems.push_back(file.error().front());
    }
    fetched.otherHosts = downloader.otherHosts;
    fetched.otherHosts.removeDuplicates();
    return fetched;
}

} // namespace orbat
