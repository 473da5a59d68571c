#include "views/run/task.h"

#include <QCoreApplication>

#include "model/core/pulse.h"

namespace rebond {
namespace {

/// Thrown through the work to stop it.
struct Stopped : std::exception {};

constexpr uint stackBytes = 16 << 20;  // the script engine assumes a main thread's stack

}  // namespace

Task::Task(Work work, QObject* context, std::function<void()> then)
    : thread_(QThread::create([this, context, work = std::move(work), then = std::move(then)] {
        perform(work);
        hasEnded_ = true;
        if (context)
          QMetaObject::invokeMethod(context, then, Qt::QueuedConnection);
      })) {
  thread_->setStackSize(stackBytes);
  thread_->start();
}

Task::~Task() {
  askToStop();
  thread_->wait();
}

void Task::perform(const Work& work) {
  const PulseListener listener([this] {
    if (mustStop_)
      throw Stopped();
  });
  try {
    work([this](double fraction) {
      progress_ = fraction;
      if (mustPause_)
        throw Stopped();
    });
  } catch (const Stopped&) {
    wasStopped_ = true;
  } catch (...) {
    failure_ = std::current_exception();
  }
}

bool Task::wait() {
  thread_->wait();
  if (failure_)
    std::rethrow_exception(failure_);
  return !wasStopped_;
}

void onWindowThread(const std::function<void()>& work) {
  QCoreApplication* application = QCoreApplication::instance();
  QMetaObject::invokeMethod(application, work,
                            QThread::currentThread() == application->thread() ? Qt::DirectConnection
                                                                              : Qt::BlockingQueuedConnection);
}

}  // namespace rebond
