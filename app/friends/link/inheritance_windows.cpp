#include "app/friends/link/inheritance.h"

#include <qt_windows.h>

void orbat::friends::keepFromChildPrograms(const QTcpSocket& accepted) {
    SetHandleInformation(reinterpret_cast<HANDLE>(accepted.socketDescriptor()), HANDLE_FLAG_INHERIT, 0);
}
