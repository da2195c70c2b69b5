#pragma once

#include <QTcpSocket>

namespace orbat::friends {

/// Windows may hand an accepted socket to each program that this one starts, and the connection then outlives its
/// closing here.
#ifdef Q_OS_WIN
void keepFromChildPrograms(const QTcpSocket& accepted);
#else
inline void keepFromChildPrograms(const QTcpSocket& /*accepted*/) {}
#endif

} // namespace orbat::friends
