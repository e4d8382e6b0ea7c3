# Removes what Coverwright never calls from the shaded libraries. Nothing is renamed or optimised,
# and stack traces keep their lines.
-injars '<work>/shaded.jar'
-outjars '<work>/shrunk.jar'
-libraryjars '<work>/jdk/java.base'
-libraryjars '<work>/jdk/java.logging'
-libraryjars '<work>/jdk/java.sql'
-libraryjars '<work>/jdk/java.xml'

-keep class !org.coverwright.internal.shaded.**,** { *; }
-keepclassmembers enum * { *; }
-keepnames class ** { *; }
-keepattributes !LocalVariable*,*
-dontoptimize
-dontpreverify
-dontnote

# Our own classes are kept whole, so what they refer to need not be known.
-dontwarn !org.coverwright.internal.shaded.**,org.coverwright.**
# Annotations, and kinds of compression that no workbook uses.
-dontwarn com.google.errorprone.**,com.github.luben.**,org.tukaani.**,org.coverwright.internal.shaded.commons.codec.**
