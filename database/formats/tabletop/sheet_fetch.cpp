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

Result<QByteArray> download(QNetworkAccessManager& network, const QUrl& url, const QStringList& hosts,
                            const Progress& progress) {
    constexpr int silenceMilliseconds = 30'000;
    constexpr int cancelCheckMilliseconds = 50;
    const Location where{url.toString().toStdString()};
    QNetworkRequest request(url);
    request.setTransferTimeout(silenceMilliseconds);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));

    QEventLoop loop;
    Result<QByteArray> outcome = QByteArray();
    const auto stop = [&](Failure reason) {
        outcome = std::move(reason);
        loop.quit();
    };
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::redirected, &loop, [&](const QUrl& target) {
        if (isWebAddress(target) && hosts.contains(hostOf(target)))
            Q_EMIT reply->redirectAllowed();
        else
            stop(fail(where, msg("Tabletop", "It has moved to another host: %1").arg(target.toString().toStdString())));
    });
    const auto checkSize = [&] {
        if (std::max(reply->bytesAvailable(), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()) >
            limits::pictureBytes)
            stop(tooLarge(where, limits::pictureBytes));
    };
    QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &loop, checkSize);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, checkSize);
    QTimer cancelCheck;
    QObject::connect(&cancelCheck, &QTimer::timeout, &loop, [&] {
        if (progress.cancelled())
            stop(cancelledFailure());
    });
    cancelCheck.start(cancelCheckMilliseconds);
    loop.exec();
    reply->disconnect(&loop);

    if (outcome && reply->error() != QNetworkReply::NoError)
        return fail(where, msg("Tabletop", "It cannot be fetched: %1").arg(reply->errorString().toStdString()));
    return outcome ? reply->readAll() : outcome;
}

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

FetchedSheets fetchSheets(const QStringList& urls, const QString& folder, Progress& progress) {
    const QStringList hosts = sheetHosts(urls);
    QNetworkAccessManager network;
    std::int64_t totalBytes = 0;
    const auto fetch = [&](const QString& url) -> Result<QString> {
        if (totalBytes > limits::unzippedBytes)
            return tooLarge({url.toStdString()}, limits::unzippedBytes);
        ORBAT_TRY(const QByteArray bytes, download(network, fetchAddress(url), hosts, progress));
        ORBAT_CHECK(measurePicture(bytes, url.toStdString()));
        totalBytes += bytes.size();
        const QString file =
            QDir(folder).filePath(QString::fromStdString(pictureKey(bytes)) + u'.' + pictureExtension(bytes));
        return writeFile(file, bytes).map([&] { return file; });
    };
    FetchedSheets fetched;
    progress.start(urls.size());
    for (auto url = urls.begin(); url != urls.end() && !progress.cancelled(); ++url, progress.advance()) {
        if (!isWebAddress(fetchAddress(*url)))
            continue;
        if (const Result<QString> file = fetch(*url))
            fetched.files[*url] = *file;
        else
            fetched.problems.push_back(file.error().front());
    }
    return fetched;
}

} // namespace orbat
