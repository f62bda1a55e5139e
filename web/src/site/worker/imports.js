// For Emscripten's linker: each function of src/platform/web/host.h is the one of the same name in program.ts's Host.
mergeInto(LibraryManager.library, {
  host_cores: function () {
    return Module.host.cores();
  },
  host_disk_find: function (name) {
    return Module.host.disk_find(name);
  },
  host_disk_read: function (file, at, size, offset) {
    return Module.host.disk_read(file, at, size, offset);
  },
  host_disk_write: function (file, at, size, offset) {
    return Module.host.disk_write(file, at, size, offset);
  },
  host_disk_truncate: function (file, size) {
    return Module.host.disk_truncate(file, size);
  },
  host_disk_flush: function (file) {
    return Module.host.disk_flush(file);
  },
  host_disk_size: function (file) {
    return Module.host.disk_size(file);
  },
  host_crew_send: function (background, member, at, size) {
    return Module.host.crew_send(background, member, at, size);
  },
  host_crew_answer: function (at, size) {
    return Module.host.crew_answer(at, size);
  },
  host_blob_new: function () {
    return Module.host.blob_new();
  },
  host_blob_add: function (blob, at, size) {
    return Module.host.blob_add(blob, at, size);
  },
  host_blob_read: function (blob, at, size, offset) {
    return Module.host.blob_read(blob, at, size, offset);
  },
  host_blob_size: function (blob) {
    return Module.host.blob_size(blob);
  },
  host_blob_free: function (blob) {
    return Module.host.blob_free(blob);
  },
  host_reply: function (request, status, type, blob) {
    return Module.host.reply(request, status, type, blob);
  },
});
