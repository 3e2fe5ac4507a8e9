---- MODULE Json ----
LOCAL INSTANCE Unsupported

\* Built in: the bodies are placeholders.
ToJson(value) == ""
JsonDeserialize(file) == file
ndJsonDeserialize(file) == file

ToJsonArray(value) == ToJson(value)
ToJsonObject(value) == ToJson(value)
JsonSerialize(file, value) == Unsupported("JsonSerialize: a spec cannot write files")
ndJsonSerialize(file, value) == Unsupported("ndJsonSerialize: a spec cannot write files")
====
