using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Kaitai;

// Prints a file's tree, in the form that ../trees.py describes.
static class Dump
{
    static Dictionary<string, string[]> types;
    static readonly HashSet<object> seen = new HashSet<object>();
    static readonly List<string> lines = new List<string>();

    static void Main(string[] arguments)
    {
        var rows = File.ReadAllLines(arguments[0]).Select(line => line.Split(' ')).ToList();
        types = rows.ToDictionary(row => "Kaitai." + row[0].Replace('.', '+'));
        var root = typeof(KaitaiStruct).Assembly.GetType("Kaitai." + rows[0][0]);
        ShowNode(root.GetMethod("FromFile").Invoke(null, new[] { arguments[1] }));
        Console.WriteLine(string.Join("\n", lines));
    }

    static void Show(object value, int most)
    {
        if (value == null) lines.Add("null");
        else if (value is string) Show(Encoding.UTF8.GetBytes((string) value), most);
        else if (value is byte[]) ShowBytes((byte[]) value);
        else if (value is IList) ShowList((IList) value, most);
        else if (value is float || value is double)
            lines.Add(Convert.ToDouble(value).ToString("G17", CultureInfo.InvariantCulture));
        else if (!(value is KaitaiStruct)) lines.Add(Convert.ToInt64(value).ToString(CultureInfo.InvariantCulture));
        else if (seen.Contains(value)) lines.Add("seen");
        else ShowNode(value);
    }

    static void ShowBytes(byte[] bytes)
    {
        lines.Add($"x{bytes.Length} " + string.Concat(bytes.Take(4096).Select(one => one.ToString("x2"))));
    }

    static void ShowList(IList list, int most)
    {
        lines.Add("[" + list.Count);
        for (int at = 0; at < list.Count; at += list.Count / most + 1) Show(list[at], most);
    }

    static void ShowNode(object node)
    {
        seen.Add(node);
        var row = types[node.GetType().FullName];
        lines.Add("{" + row[0]);
        foreach (var member in row.Skip(2))
        {
            try
            {
                Show(node.GetType().GetProperty(member).GetValue(node), int.Parse(row[1]));
            }
            catch (TargetInvocationException error)
            {
                lines.Add("error " + error.InnerException.GetType());
            }
        }
    }
}
