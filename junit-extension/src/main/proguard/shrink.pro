# Removes what Coverwright never calls from the shaded libraries. Nothing is renamed or optimised.
# In a stack trace, a library's frames have no line numbers; ours keep theirs.
# Shrinking drops the stack maps, so -dontpreverify would leave classes that no JVM loads.
-injars '<work>/shaded.jar'
-outjars '<work>/shrunk.jar'

-keep class !org.coverwright.internal.shaded.**,** { *; }
-keepclassmembers enum * { *; }
-keepnames class ** { *; }
-keepattributes Signature,InnerClasses,EnclosingMethod,Record,PermittedSubclasses,RuntimeVisibleAnnotations,AnnotationDefault
-dontoptimize
-dontnote

# Our own classes are kept whole, so what they refer to need not be known.
-dontwarn !org.coverwright.internal.shaded.**,org.coverwright.**
# Annotations, and kinds of compression that no workbook uses.
-dontwarn com.google.errorprone.**,com.github.luben.**,org.tukaani.**,org.coverwright.internal.shaded.commons.codec.**
